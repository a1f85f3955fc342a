import SwiftUI

/// A matrix spelt out. A column is a viewport: a width or a device. A row is one combination of everything else.
extension Matrix {
  /// What a preview that takes its own size is offered: the screen of an iPhone 17.
  static let offerToOwnSize = CGSize(width: 402, height: 874)

  /// One variant for each combination of everything but the viewport. The type size changes fastest.
  package func rows(typeSizes fallback: [DynamicTypeSize] = standardTypeSizes) -> [Variant] {
    var rows = [Variant(scale: scale ?? Variant.defaultScale, os: defaultOS, defaultOS: defaultOS)]
    func vary<Value: Hashable>(_ values: [Value], _ set: (inout Variant, Value) -> Void) {
      guard !values.isEmpty else { return }
      let distinct = values.uniqued()
      rows = rows.flatMap { row in
        distinct.map { value in row.with { set(&$0, value) } }
      }
    }
    vary(systems) { $0.os = $1 }
    vary(locales) { row, locale in
      row.locale = locale
      row.direction = Variant.naturalDirection(of: locale)
    }
    vary(directions) { $0.direction = $1 }
    vary(boldText) { $0.hasBoldText = $1 }
    vary(appearances) { $0.appearance = $1 }
    vary(typeSizes.isEmpty ? fallback : typeSizes) { $0.typeSize = $1 }
    return rows
  }

  /// Whether the preview's own canvas decides the cell's size.
  package func defers(to canvas: PreviewLayout) -> Bool {
    canvas != .device && !namesColumns && height == nil
  }

  /// On the device that a preview asks for, unless the matrix has a say.
  @MainActor package func on(deviceOf proof: Proof) -> Matrix {
    guard let device = proof.device, proof.canvas == .device, !namesColumns, height == nil else { return self }
    var matrix = self
    matrix.devices = [device]
    return matrix
  }

  /// `row` in each viewport, and there at each entry of a widget's timeline.
  func columns(of row: Variant, canvas: PreviewLayout, widths fallback: [CGFloat] = standardWidths) -> [Variant] {
    let viewports = viewports(of: row, canvas: canvas, widths: fallback)
    guard timelineLength > 1 else { return viewports }
    return viewports.flatMap { viewport in
      (0..<timelineLength).map { entry in viewport.with { $0.timelineEntry = entry } }
    }
  }

  private func viewports(of row: Variant, canvas: PreviewLayout, widths fallback: [CGFloat]) -> [Variant] {
    if defers(to: canvas) { return [variant(row, canvas: canvas)] }
    let bareWidths = namesColumns ? widths : fallback
    return bareWidths.uniqued().map { variant(row, width: $0) } + devices.uniqued().map { variant(row, device: $0) }
  }

  func variant(_ row: Variant, width: CGFloat) -> Variant {
    row.with {
      $0.width = width
      $0.height = height
      $0.device = nil
      $0.hugsContent = false
      $0.scale = scale ?? Variant.defaultScale
      $0.sizeClass = sizeClass ?? Variant.naturalSizeClass(atWidth: width)
      $0.verticalSizeClass = .regular
    }
  }

  private var namesColumns: Bool { !widths.isEmpty || !devices.isEmpty }

  private func variant(_ row: Variant, device: Device) -> Variant {
    row.with {
      $0.device = device
      $0.width = device.size.width
      $0.height = height ?? device.size.height
      $0.scale = scale ?? device.scale
      $0.sizeClass = sizeClass ?? device.sizeClass
      $0.verticalSizeClass = device.verticalSizeClass
    }
  }

  private func variant(_ row: Variant, canvas: PreviewLayout) -> Variant {
    if case .fixed(let width, let height) = canvas {
      return variant(row, width: width.clamped(0, Limits.length)).with { $0.height = height.clamped(0, Limits.length) }
    }
    return variant(row, width: Self.offerToOwnSize.width).with {
      $0.height = Self.offerToOwnSize.height
      $0.hugsContent = true
    }
  }
}
