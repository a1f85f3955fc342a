import SwiftUI

/// Says on a sheet where its pictures differ from their source.
struct GapNotice: View {
  private static let mostListed = 6
  private static let mostLinesOfGap = 3
  private static let lineSpacing: CGFloat = 4
  private static let insets = EdgeInsets(top: 10, leading: 12, bottom: 10, trailing: 12)
  private static let tint = Theme.caution.opacity(0.09)
  private static let cornerRadius: CGFloat = 8

  let gaps: [Warning]

  var body: some View {
    VStack(alignment: .leading, spacing: Self.lineSpacing) {
      headline.font(Theme.tag).foregroundStyle(Theme.caution)
      ForEach(gaps.prefix(Self.mostListed), id: \.self) { gap in
        let place = Text(gap.place.map { $0 + "  " } ?? "").foregroundStyle(Theme.ink)
        (place + Text(gap.message)).lineLimit(Self.mostLinesOfGap)
      }
      if gaps.count > Self.mostListed { Text("and \(gaps.count - Self.mostListed) more") }
    }
    .font(Theme.footnote)
    .foregroundStyle(Theme.quietInk)
    .padding(Self.insets)
    .background(Self.tint, in: .rect(cornerRadius: Self.cornerRadius))
  }

  private var headline: some View {
    Label(
      "\(Spelling.count(gaps.count, "gap")): the pictures differ from the source",
      systemImage: "exclamationmark.triangle.fill")
  }
}
