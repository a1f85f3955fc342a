import SwiftUI

/// A text or a control that lies under the status bar, the island or a side inset, where no scrolling brings it out.
@MainActor enum SafeAreaRule: Rule {
  private struct Zone {
    let name: String
    let box: CGRect
    /// The axis along which scrolling could clear it.
    let axis: Axis
  }

  static func faults(in inspection: Inspection) -> [Fault] {
    guard let device = inspection.cell.variant.device else { return [] }
    let safe = inspection.bounds.inset(by: device.safeArea).insetBy(dx: -Tolerance.slight, dy: -Tolerance.slight)
    let elements = inspection.elements
    let suspects = inspection.content(in: elements.indices).filter {
      elements[$0].displacements == elements[$0].positions && !safe.contains(elements[$0].frame)
    }
    guard !suspects.isEmpty else { return [] }
    let zones = zones(of: device, in: inspection)
    return suspects.compactMap { index in
      guard let zone = zones.first(where: { lies(index, in: $0, inspection) }) else { return nil }
      var fault = inspection.fault(
        .overlap, isError: false, at: index, amount: elements[index].frame.intersection(zone.box).shorterSide,
        "\(inspection.name(of: index)) lies under \(zone.name)",
        hint: "Keep it in the safe area: put .ignoresSafeArea() on the background alone.")
      fault.sharedCause = "\(zone.axis) inset \(elements[index].source?.line.file ?? "")"
      return fault
    }
  }

  private static func zones(of device: Device, in inspection: Inspection) -> [Zone] {
    let screen = inspection.bounds
    var zones = [
      Zone(
        name: "the screen's side inset",
        box: screen.divided(atDistance: device.safeArea.leading, from: .minXEdge).slice, axis: .horizontal),
      Zone(
        name: "the screen's side inset",
        box: screen.divided(atDistance: device.safeArea.trailing, from: .maxXEdge).slice, axis: .horizontal),
    ]
    var barHeight = device.safeArea.top
    if barHeight > 0, let (name, box) = cutOut(of: device) {
      zones.append(Zone(name: name, box: box, axis: .vertical))
      barHeight = box.maxY
    }
    let isBarHidden = inspection.cell.scene.read { $0.firstPlaced(SystemOverlay.HidesStatusBar.self) } == true
    let bar = screen.divided(atDistance: isBarHidden ? 0 : barHeight, from: .minYEdge).slice
    return (zones + [Zone(name: "the status bar", box: bar, axis: .vertical)]).filter { !$0.box.isEmpty }
  }

  private static func cutOut(of device: Device) -> (name: String, box: CGRect)? {
    func box(_ size: CGSize, top: CGFloat) -> CGRect {
      CGRect(origin: CGPoint(x: (device.size.width - size.width) / 2, y: top), size: size)
    }
    switch DeviceFace(device)?.front {
    case .island(let top): return ("the Dynamic Island", box(DeviceFace.islandSize, top: top))
    case .notch(let size): return ("the notch", box(size, top: 0))
    default: return nil
    }
  }

  /// A control counts by its middle, since its edges may well reach to the screen's.
  private static func lies(_ index: Int, in zone: Zone, _ inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let shared = inspection.ink(of: index).intersection(zone.box)
    let isInside =
      elements[index].kind == .control
      ? zone.box.contains(elements[index].frame.center) : !shared.isNull && shared.shorterSide > Tolerance.slight
    guard isInside, inspection.painted.run(of: elements[index])?.isLegible != false else { return false }
    return !inspection.ancestors(of: index).contains { ancestor in
      let around = elements[ancestor]
      if inspection.isInBackground(index, of: ancestor) { return true }
      if around.kind == .clip, around.clip?.intersects(shared) == false { return true }
      guard elements.scrolls(ancestor, along: zone.axis) else { return false }
      let isScrolled = elements[ancestor + 1].frame.minY < around.frame.minY - Tolerance.rounding
      return zone.axis == .horizontal || isScrolled
    }
  }
}
