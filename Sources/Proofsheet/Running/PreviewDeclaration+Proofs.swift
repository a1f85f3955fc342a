import SwiftUI

extension PreviewDeclaration {
  /// Selects none of a provider's previews, so that each leaves only a stand-in with its name and its canvas.
  private static let noPreview = -1

  /// The previews that this declares. `fallbackName` is for those without a name. With `unrolling`, a provider's
  /// previews may come out of its views' bodies.
  package func proofs(fallbackName: String, unrolling: Bool, fonts: Fonts, app: RunningApp) throws -> [Proof] {
    guard isProvider else {
      return [Proof(name: name ?? fallbackName, canvas: layout) { $0.root(of: keptContent(in: $0)) }]
    }
    var standIns: [Node] = []
    let session = Session(text: try fonts.service(), resources: app.resources, report: app.report) { context in
      standIns = nodes(selecting: Self.noPreview, unrolling: unrolling, in: context)
      return context.column([])
    }
    _ = try session.settle(in: EnvironmentValues()) { _ in .zero }

    return standIns.enumerated().map { index, standIn in
      let countAfter = standIns.count - index - 1
      let name = standIn[PreviewName.self] ?? fallbackName
      return Proof(name: name, canvas: standIn[PreviewCanvas.self] ?? .device) { context in
        // The wanted view may be several nodes, or none; the stand-ins around it are one each.
        let all = nodes(selecting: index, unrolling: unrolling, in: context)
        return context.column(Array(all.dropFirst(index).dropLast(countAfter)))
      }
    }
  }

  private func keptContent(in context: _ViewContext) -> AnyView { context.keeping { AnyView(content()) } }

  private func nodes(selecting index: Int, unrolling: Bool, in context: _ViewContext) -> [Node] {
    var context = context
    context.selectedPreview = index
    context.unrollsBodies = unrolling
    return context.nodes(of: keptContent(in: context))
  }
}
