import SwiftUI

/// The top of a sheet: the preview's name, what it does, its arrangements, its faults and its gaps.
struct HeaderView: View {
  private static let mostTitleLines = 3

  private enum Space {
    static let afterName: CGFloat = 14
    static let aboveSentence: CGFloat = 8
    static let aboveBlock: CGFloat = 20
    static let betweenFaults: CGFloat = 8
    static let afterSwatch: CGFloat = 10
  }

  let study: Study
  /// What follows the file's name, such as the system.
  let facts: [String]
  /// Each with where it shows.
  let faults: [(fault: MappedFault, place: String)]
  let gaps: [Warning]
  let palette: Palette

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      ViewThatFits(in: .horizontal) {
        HStack(alignment: .firstTextBaseline, spacing: Space.afterName) { title }
        VStack(alignment: .leading) { title }
      }
      Text(caption: study.sentence).font(Theme.lead).padding(.top, Space.aboveSentence)
      if !study.legend.isEmpty { LegendView(study: study, palette: palette).padding(.top, Space.aboveBlock) }
      if !faults.isEmpty { faultList.padding(.top, Space.aboveBlock) }
      if !gaps.isEmpty { GapNotice(gaps: gaps).padding(.top, Space.aboveBlock) }
    }
  }

  @ViewBuilder private var title: some View {
    Text(study.name).font(Theme.name).lineLimit(Self.mostTitleLines)
    let words = Text(facts.joined(separator: Theme.separator))
    if let source = study.source {
      (Text(FilePath.name(of: source.file)).font(Theme.code) + Text(Theme.separator) + words)
        .foregroundStyle(Theme.quietInk)
    } else {
      words.foregroundStyle(Theme.quietInk)
    }
  }

  private var faultList: some View {
    VStack(alignment: .leading, spacing: Space.betweenFaults) {
      ForEach(faults.prefix(MappedFault.mostListed), id: \.fault.cause) { fault, place in
        let line = fault.source?.words(seenFrom: study.source)
        let note = [place, line].compactMap(\.self).joined(separator: Theme.separator)
        HStack(alignment: .top, spacing: Space.afterSwatch) {
          HatchedSwatch().padding(.top, 1)
          Text(claim: fault.message, in: Theme.error, note: note)
        }
      }
      if faults.count > MappedFault.mostListed {
        HStack(spacing: Space.afterSwatch) {
          HatchedSwatch().hidden()
          Text("and \(faults.count - MappedFault.mostListed) more; ‘proofsheet check’ lists them all")
            .foregroundStyle(Theme.quietInk)
        }
      }
    }
    .font(Theme.label)
  }
}
