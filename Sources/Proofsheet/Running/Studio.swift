import ProofsheetResources
import ProofsheetText
import SwiftUI

/// Lays one proof out, variant by variant. Every cell starts with fresh state.
@MainActor package struct Studio {
  /// The least height offered to a root that would fill any, and the most to which that grows.
  private static let fillingHeights: ClosedRange<CGFloat> = 600...8_000
  private static var locales: [String: Locale] = [:]

  let proof: Proof
  package let matrix: Matrix
  let service: TextService
  var text: any TextMeasuring

  package init(_ proof: Proof, _ matrix: Matrix) throws {
    try matrix.validate()
    var fonts = matrix.fonts
    fonts.folders += proof.fontFiles
    self.proof = proof
    self.matrix = matrix
    service = try fonts.service()
    text = service
  }

  /// Every variant, row by row.
  package func variants() throws -> [Variant] {
    let rows = matrix.rows()
    try Self.limit(cells: rows.count * (rows.first.map { matrix.columns(of: $0, canvas: proof.canvas).count } ?? 0))
    return rows.flatMap { matrix.columns(of: $0, canvas: proof.canvas) }
  }

  static func limit(cells count: Int) throws {
    guard count > Limits.cells else { return }
    throw ProofsheetError("The matrix has \(count) cells; the limit is \(Limits.cells). Give fewer widths or variants.")
  }

  package func cell(_ variant: Variant) throws -> Cell {
    var (cell, fills) = try settle(variant, in: ViewHost(text: text))
    if fills, variant.height == nil { cell = try grown(cell) }
    for warning in cell.warnings { proof.report(warning) }
    for problem in proof.resources?.takeProblems() ?? [] { proof.report(Warning(problem)) }
    proof.onProgress()
    return cell
  }

  /// Offers more height for as long as that helps.
  private func grown(_ first: Cell) throws -> Cell {
    func attempt(_ height: CGFloat) throws -> Cell {
      try settle(first.variant, in: ViewHost(text: text), fillingHeight: height).cell
    }
    let most = Self.fillingHeights.upperBound
    var cell = first
    var shortage = first.shortagesOfHeight
    guard shortage > 0, first.size.height < most else { return first }
    let unavoidable = try attempt(most).shortagesOfHeight
    while shortage > unavoidable, cell.size.height < most {
      cell = try attempt(min(most, (cell.size.height * 1.2 / 10).rounded(.up) * 10))
      shortage = cell.shortagesOfHeight
    }
    return cell
  }

  /// `fills` tells whether the root would fill any height.
  func settle(
    _ variant: Variant, in host: ViewHost, fillingHeight: CGFloat = fillingHeights.lowerBound,
    clipsScrolling: Bool = true,
    watch: (ViewHost.Pass) -> Void = { _ in }
  ) throws -> (cell: Cell, fills: Bool) {
    var environment = environment(for: variant)
    var fills = false
    AppResources.begin(proof.resources, environment: environment, text: text, warn: proof.report)
    if !clipsScrolling { environment[ScrollSettings.self].options.clipsVertically = false }
    let pass = try host.settle(
      in: environment, build: proof.build,
      place: { root in
        fills = variant.height == nil && root.fillsAnyHeight(atWidth: variant.width)
        let ideal = fills ? root.size(for: ProposedViewSize(width: variant.width, height: nil)).height : 0
        return Self.place(
          root, variant: variant, height: fills ? ideal.clamped(fillingHeight, Limits.length) : variant.height)
      }, watch: watch)
    let cell = Cell(
      name: proof.name, variant: variant, size: pass.size, root: pass.root,
      appearance: host.preferredScheme ?? variant.appearance, warnings: host.warnings)
    return (cell, fills)
  }

  /// Centres the root in the safe area, and returns the cell's size.
  private static func place(_ root: Node, variant: Variant, height: CGFloat?) -> CGSize {
    let proposal = ProposedViewSize(width: variant.width, height: height).inset(by: variant.safeArea)
    let answer = root.size(for: proposal)
    let own = CGSize(width: min(answer.width, Limits.length), height: min(answer.height, Limits.length))
    let size = variant.hugsContent ? own : CGSize(width: variant.width, height: height ?? own.height)
    let safe = CGRect(origin: .zero, size: size).inset(by: variant.safeArea)
    root.place(
      at: CGRect(center: safe.center, size: own).origin, proposal: proposal,
      safeArea: SafeArea(bounds: safe, margins: variant.safeArea))
    return size
  }

  private func environment(for variant: Variant) -> EnvironmentValues {
    var environment = EnvironmentValues()
    environment.dynamicTypeSize = variant.typeSize
    environment.colorScheme = variant.appearance
    environment.layoutDirection = variant.direction
    environment.horizontalSizeClass = variant.sizeClass
    environment.verticalSizeClass = variant.verticalSizeClass
    environment.displayScale = variant.scale
    environment.legibilityWeight = variant.hasBoldText ? .bold : .regular

    var settings = DeviceSettings()
    settings.isPseudoLocalized = variant.locale == Variant.pseudoLocale
    if variant.locale != "en", !settings.isPseudoLocalized {
      settings.locale = Self.locales[variant.locale] ?? Locale(identifier: variant.locale)
      Self.locales[variant.locale] = settings.locale
      settings.language = variant.locale.replacingOccurrences(of: "_", with: "-")
    }
    settings.reducesMotion = matrix.reducesMotion
    settings.screenSize = CGSize(width: variant.width, height: variant.height ?? settings.screenSize.height)
    settings.containerSize =
      CGRect(x: 0, y: 0, width: variant.width, height: variant.height ?? Self.fillingHeights.lowerBound).inset(
        by: variant.safeArea
      ).size
    environment[DeviceSettings.self] = settings

    if matrix.scrolling != Scrolling() {
      var scroll = ScrollSettings()
      scroll.options.offset = matrix.scrolling.offset
      scroll.options.revealsContent = matrix.scrolling.showsWholeContent
      scroll.options.edgeColor = Theme.guide.rgba(in: environment)
      environment[ScrollSettings.self] = scroll
    }
    return environment
  }
}

extension Node {
  /// Whether something other than a scroll view makes this as tall as it is offered.
  fileprivate func fillsAnyHeight(atWidth width: CGFloat) -> Bool {
    let offer = ProposedViewSize(width: width, height: .infinity)
    guard size(for: offer).height >= Limits.length else { return false }
    if let scroll = self as? ScrollNode, scroll.axes.contains(.vertical) { return false }
    let unbounded = (primary.map { [$0] } ?? children).filter { $0.size(for: offer).height >= Limits.length }
    return unbounded.isEmpty || unbounded.contains { $0.fillsAnyHeight(atWidth: width) }
  }
}

extension Cell {
  /// How many texts are cut for lack of room, and whether anything sticks out above or below.
  fileprivate var shortagesOfHeight: Int {
    let elements = elements
    var isScrolled = [Bool](repeating: false, count: elements.count)
    var overflows = false
    for (index, element) in elements.enumerated() {
      isScrolled[index] =
        element.parent.map {
          isScrolled[$0] || elements[$0].kind == .scrollView && elements[$0].axes.contains(.vertical)
        } ?? false
      guard !isScrolled[index], element.text != nil || [.vstack, .control, .grid].contains(element.kind) else {
        continue
      }
      overflows = overflows || element.frame.minY < -0.5 || element.frame.maxY > size.height + 0.5
    }
    return elements.count { $0.text?.truncation == .lackOfRoom } + (overflows ? 1 : 0)
  }
}
