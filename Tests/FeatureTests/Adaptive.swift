import Foundation
import Testing

@testable import Proofsheet

/// Two boxes with a gap of 10, side by side if they fit.
struct Fitting: View {
  var first: CGFloat = 170
  var second: CGFloat = 170

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 10) { boxes }
      VStack { boxes }
    }
  }

  @ViewBuilder private var boxes: some View {
    Color.blue.frame(width: first, height: 20)
    Color.blue.frame(width: second, height: 20)
  }
}

/// A row of two boxes, or a column where the environment says so.
struct Turning: View {
  let isColumn: (EnvironmentValues) -> Bool
  @Environment(\.self) private var environment

  var body: some View {
    let layout = isColumn(environment) ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
    layout {
      Color.blue.frame(width: 20, height: 20)
      Color.blue.frame(width: 20, height: 20)
    }
  }
}

/// A view's study as a sheet makes it, and the means to finish its cells.
@MainActor struct Studied {
  let study: Study
  let studio: Studio
  let finisher: CellFinisher

  init(_ view: some View, _ matrix: Matrix = Matrix(), layout: PreviewLayout = .device) throws {
    let proof = Proof("Card", layout: layout) { return view }
    study = try Surveyor(Studio(proof, matrix), choosingDevices: true).study(findingFaults: true)
    studio = try Studio(proof, study.matrix)
    finisher = CellFinisher(study, studio: studio, options: RenderOptions(), findingFaults: true)
  }

  var map: Study.Map { study.maps[0] }
  var names: [String] { study.arrangements.map(\.words) }

  func reading(at width: CGFloat, _ typeSize: DynamicTypeSize = .large) throws -> Reading {
    try #require(finisher.cell(study.matrix.variant(map[typeSize].variant, width: width)).reading)
  }

  /// The cells that a sheet adds to its lanes, such as "320 large".
  func extras() throws -> [String] {
    var extras = ExtraCells(study)
    for variant in study.rows.flatMap(\.columns) { extras.note(try finisher.cell(variant)) }
    var added: [String] = []
    while let wanted = extras.next() {
      extras.note(try finisher.cell(wanted.variant))
      added.append("\(wanted.variant.width.label) \(wanted.variant.typeSize)")
    }
    return added
  }
}
