import SwiftUI

/// The previews that a `#Preview` or a provider declares.
@MainActor package struct DeclaredPreviews {
  /// Selects none of a provider's previews, so that each leaves only a stand-in with its name and its canvas.
  private static let noPreview = -1
  private static let longestArgument = 40

  /// Declares them anew. Each session does so, with the static values that it is to have.
  private let declare: () -> PreviewDeclaration?
  private let app: RunningApp
  private let fonts: Fonts

  package init(in app: RunningApp, fonts: Fonts, declare: @escaping () -> PreviewDeclaration?) {
    self.app = app
    self.fonts = fonts
    self.declare = declare
  }

  /// `fallbackName` is for those without a name. With `unrolling`, a provider's previews may come out of its views'
  /// bodies. With `askingForDevice`, a `#Preview` is searched for a device and an orientation, as a provider always is.
  package func proofs(fallbackName: String, unrolling: Bool, askingForDevice: Bool) throws -> [Proof] {
    guard let declaration = app.run(declare) else { throw ProofsheetError("Its declaration cannot be compiled here.") }
    guard !declaration.isProvider else { return try proofsOfProvider(fallbackName: fallbackName, unrolling: unrolling) }
    let name = declaration.name ?? fallbackName
    return try declaration.variations.enumerated().map { index, variation in
      let title = variation.argument.map { "\(name) \(Self.isReadable($0) ? $0 : "\(index + 1)")" } ?? name
      var proof = Proof(name: title, canvas: declaration.layout) { $0.root(of: view(index, in: $0)) }
      proof.timelineLength = declaration.timelineLength
      let standIn = askingForDevice ? try standIns(of: index, unrolling: false).first : nil
      choose(deviceOf: &proof, standIn: standIn, orientation: declaration.orientation)
      return proof
    }
  }

  /// A struct's description lists its fields, and an object's may hold an address.
  private static func isReadable(_ argument: String) -> Bool {
    !argument.isEmpty && argument.count <= longestArgument && !argument.contains { "(<[\n".contains($0) }
  }

  private func proofsOfProvider(fallbackName: String, unrolling: Bool) throws -> [Proof] {
    let standIns = try standIns(of: 0, unrolling: unrolling)
    return standIns.enumerated().map { index, standIn in
      let countAfter = standIns.count - index - 1
      let name = standIn[PreviewName.self] ?? fallbackName
      var proof = Proof(name: name, canvas: standIn[PreviewCanvas.self] ?? .device) { context in
        // The wanted view may be several nodes, or none; the stand-ins around it are one each.
        let all = nodes(of: 0, selecting: index, unrolling: unrolling, in: context)
        return context.column(Array(all.dropFirst(index).dropLast(countAfter)))
      }
      choose(deviceOf: &proof, standIn: standIn, orientation: nil)
      return proof
    }
  }

  /// A device that is not known gives way to the usual one. That is reported when the preview is drawn.
  private func choose(deviceOf proof: inout Proof, standIn: Node?, orientation trait: InterfaceOrientation?) {
    let orientation = standIn?[PreviewOrientation.self] ?? trait
    let name = standIn?[PreviewDeviceName.self]
    do {
      proof.device = try Device(previewing: name, in: orientation)
    } catch {
      proof.device = try? Device(previewing: nil, in: orientation)
      proof.build = { [build = proof.build] context in
        context.warn("The preview's device is not used: \(error)", kind: .advice)
        return build(context)
      }
    }
  }

  private func standIns(of variation: Int, unrolling: Bool) throws -> [Node] {
    var standIns: [Node] = []
    let session = Session(text: try fonts.service(), resources: app.resources, report: app.report) { context in
      standIns = nodes(of: variation, selecting: Self.noPreview, unrolling: unrolling, in: context)
      return context.column([])
    }
    _ = try session.settle(in: EnvironmentValues()) { _ in .zero }
    return standIns
  }

  private func view(_ variation: Int, in context: _ViewContext) -> AnyView {
    context.keeping("declaration") { declare()?.view(of: variation) ?? AnyView(EmptyView()) }
  }

  private func nodes(of variation: Int, selecting index: Int, unrolling: Bool, in context: _ViewContext) -> [Node] {
    var context = context
    context.selectedPreview = index
    context.unrollsBodies = unrolling
    return context.nodes(of: view(variation, in: context))
  }
}
