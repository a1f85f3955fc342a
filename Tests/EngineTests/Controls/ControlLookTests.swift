import Proofsheet
import ProofsheetRender
import Testing

/// Each test names the pictures of iOS in which its numbers were measured.
@MainActor struct ControlLookTests {
  private func matrix(_ system: OSVersion, _ typeSize: DynamicTypeSize = .large) -> Matrix {
    var matrix = Matrix(typeSizes: [typeSize], scale: 3)
    matrix.systems = [system]
    return matrix
  }

  /// 200 by 100 points, at three pixels to the point.
  private func picture(on system: OSVersion, @ViewBuilder of content: @escaping @MainActor () -> some View) throws
    -> Bitmap
  {
    try #require(Bitmap(png: layOut(200, 100, matrix(system), content: content).png()))
  }

  private var picker: some View {
    Picker("Show", selection: .constant(0)) {
      Text("All").named("first").tag(0)
      Text("New").named("second").tag(1)
      Text("Recently finished").named("third").tag(2)
    }
  }

  /// martinomamic/RSSReader for the height, and Meshtastic-Apple for equal widths around unequal labels.
  @Test(arguments: [OSVersion.iOS18, .iOS26]) func segmentsAreEqualAndTake31Points(system: OSVersion) throws {
    let cell = try layOut(matrix(system)) { picker.pickerStyle(.segmented).named("picker") }
    let centers = try ["first", "second", "third"].map { try cell.frame($0).midX }
    expectClose(centers[1] - centers[0], centers[2] - centers[1], within: 0.01)
    try cell.expect("picker", height: 31)
  }

  /// Grey in StanfordSpezi/SpeziViews, and in the app's tint in AN01KU/Money-Manager-iOS.
  @Test func aPickersValueInAFormIsGreyUnlessATintIsSet() throws {
    func isColourful(_ pixel: UInt32) -> Bool { abs(Int(pixel >> 16 & 255) - Int(pixel & 255)) > 30 }
    #expect(try !picture(on: .iOS18) { Form { picker } }.pixels.contains(where: isColourful))
    #expect(try picture(on: .iOS18) { Form { picker }.tint(.red) }.pixels.contains(where: isColourful))
  }

  /// Hymns-iOS for 18 and Home Assistant for 26.
  @Test(arguments: [(OSVersion.iOS18, CGSize(width: 51, height: 31)), (.iOS26, CGSize(width: 63, height: 28))])
  func aSwitchEndsTwoPointsPastItsRow(system: OSVersion, size: CGSize) throws {
    let ink = try picture(on: system) { Toggle("", isOn: .constant(true)).padding(.horizontal, 20) }.inkBounds
    expectClose(ink.minX / 3, 182 - size.width, within: 0.4)
    // The thumb's faint shadow reaches further on iOS 18.
    guard system == .iOS26 else { return }
    expectClose(ink.maxX / 3, 182, within: 0.4)
    expectClose(ink.height / 3, size.height, within: 0.4)
  }

  /// Meshtastic-Apple: the first dot is under the thumb's middle at the least value, 8.5 points below the track.
  @Test func aSliderWithAStepHasDotsOnIOS26() throws {
    let slider = Slider(value: .constant(4), in: 0...4, step: 1)
    try picture(on: .iOS26) { slider }.expect(55, 175, [197, 197, 199], within: 2)
    try picture(on: .iOS26) { slider }.expect(240, 150, [0, 136, 255])
    try picture(on: .iOS18) { slider }.expect(55, 175, [255, 255, 255])
  }

  /// martinomamic/RSSReader.
  @Test func aSpinnerGrowsWithTheBodysPitch() throws {
    let cell = try layOut(matrix(.iOS18, .accessibility5)) { ProgressView().named("spinner") }
    try cell.expect("spinner", width: 56.33, height: 56.33, within: 0.01)
  }

  /// martinomamic/RSSReader.
  @Test func anUnavailableViewHasSmallButtons() throws {
    let cell = try layOut(375, 400, matrix(.iOS18)) {
      ContentUnavailableView(
        label: { Text("Empty") }, actions: { Button("Add") {}.buttonStyle(.bordered).named("button") })
    }
    try cell.expect("button", height: 28, within: 0.01)
  }

  /// martinomamic/RSSReader: "Add Item" is 10 points from each end at the default size, and 20 at the largest.
  @Test(arguments: [(DynamicTypeSize.large, CGFloat(10)), (.accessibility5, 20)])
  func aSmallButtonWidensAtAccessibilitySizes(typeSize: DynamicTypeSize, padding: CGFloat) throws {
    let cell = try layOut(matrix(.iOS18, typeSize)) {
      Button(action: {}, label: { Box("label", 40, 10) }).buttonStyle(.bordered).controlSize(.small).named("button")
    }
    try cell.expect("button", width: 40 + 2 * padding, height: 20)
  }

  /// cashapp/AccessibilitySnapshot: nine bullets have 89 points of ink. Ours are 2 points smaller each.
  @Test func aSecureFieldSpreadsItsBullets() throws {
    let ink = try picture(on: .iOS18) { SecureField("Password", text: .constant("secret123")) }.inkBounds
    expectClose(ink.width / 3, 89, within: 2.5)
  }

  /// skiptools/skipapp-notes.
  @Test func aDatePickerIs36PointsHigh() throws {
    let date = Date(timeIntervalSince1970: 0)
    let cell = try layOut(matrix(.iOS18)) { DatePicker("Due", selection: .constant(date)).named("picker") }
    try cell.expect("picker", height: 36, within: 0.01)
  }

  /// No picture: the label and 7 points on each side, both ways.
  @Test func aCircleHoldsItsLabel() throws {
    let cell = try layOut {
      Button(action: {}, label: { Box("label", 40, 10) }).buttonStyle(.bordered).buttonBorderShape(.circle)
        .named("button")
    }
    try cell.expect("button", width: 54, height: 54)
  }

  /// No picture: it has the grey of a disabled bordered button.
  @Test func aDisabledToggleButtonLosesItsTint() throws {
    let bitmap = try picture(on: .iOS18) {
      Toggle(isOn: .constant(true)) { Color.clear.frame(width: 20, height: 20) }.toggleStyle(.button).disabled(true)
    }
    bitmap.expect(300, 150, [239, 239, 240])
  }

  /// AN01KU/Money-Manager-iOS: a toolbar's button of 84 by 44 points on the grouped background.
  @Test func glassHasItsColourRimAndShadow() throws {
    let bitmap = try picture(on: .iOS26) {
      Color(.systemGroupedBackground).overlay { Color.clear.frame(width: 84, height: 44).glassEffect() }
    }
    bitmap.expect(300, 150, [251, 251, 255], within: 2)
    bitmap.expect(300, 84, [255, 255, 255])
    bitmap.expect(300, 222, [232, 232, 237])
    bitmap.expect(436, 150, [236, 236, 241])
  }

  private func panels(spacing: CGFloat, union: Int?) -> some View {
    GlassEffectContainer(spacing: spacing) {
      HStack(spacing: 20) {
        ForEach(0..<2) { _ in
          Color.clear.frame(width: 40, height: 40).glassEffect().glassEffectUnion(id: union, namespace: "test")
        }
      }
    }
  }

  @Test func aUnionIsOneShape() throws {
    func middle(union: Int?) throws -> Int {
      try picture(on: .iOS26) { Color.black.overlay { panels(spacing: 0, union: union) } }[300, 150][0]
    }
    #expect(try middle(union: nil) == 0)
    #expect(try middle(union: 1) > 150)
  }

  /// No picture: by Apple's documentation, shapes blend at rest if the container's spacing exceeds theirs.
  @Test func shapesMeltWithinTheContainersSpacing() throws {
    func middle(spacing: CGFloat) throws -> Int {
      Int(try picture(on: .iOS26) { Color.black.overlay { panels(spacing: spacing, union: nil) } }[298, 150][0])
    }
    #expect(try middle(spacing: 20) == 0)
    #expect(try middle(spacing: 60) > 150)
  }

  @Test func shapesThatOverlapAreAGap() throws {
    let gaps = try messages {
      GlassEffectContainer {
        ZStack {
          Text("A").glassEffect()
          Text("B").glassEffect()
        }
      }
    }
    #expect(gaps == ["Glass shapes that overlap are drawn one over the other, and not as one."])
  }
}
