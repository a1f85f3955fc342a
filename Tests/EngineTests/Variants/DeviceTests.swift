import Proofsheet
import Testing

/// Sizes are from Apple's Human Interface Guidelines, Layout.
struct DeviceTests {
  @Test(arguments: [
    ("iPhone SE", 375.0, 667.0), ("se", 375, 667), ("IPHONE_17_PRO_MAX", 440, 956), ("iphone-17:landscape", 874, 402),
    ("iPhone SE (3rd generation)", 375, 667), ("iPhone 13 mini", 375, 812), ("iPad", 820, 1_180),
    ("iPad Pro 12.9-inch", 1_024, 1_366), ("iPad mini landscape 1/2", 561.5, 744), ("iPad Air 13 half", 678, 1_024),
    ("iPad Air 13 portrait two-thirds", 639, 1_366), ("iPad Pro 13 landscape 1/3", 375, 1_032),
    ("iPad Pro 11 Split View 2/3 landscape", 825, 834),
  ])
  func namesAreForgiving(name: String, width: Double, height: Double) throws {
    #expect(try Device(name).size == CGSize(width: width, height: height))
  }

  @Test func everyIdentifierAndNameReadsBack() throws {
    #expect(Device.all.count == 9 * 2 + 6 * 7, "Phones have two orientations, and iPads five panes besides")
    for device in Device.all {
      #expect(try Device(device.identifier) == device)
      #expect(try Device(device.name) == device)
    }
  }

  @Test(arguments: [
    ("iPhone 17", false), ("iPhone 17 landscape", false), ("iPhone 17 Pro Max landscape", true), ("iPad mini", true),
    ("iPad Air 13 two-thirds", false), ("iPad Air 13 half", true),
  ])
  func sizeClass(name: String, isRegular: Bool) throws {
    #expect(try Device(name).sizeClass == (isRegular ? .regular : .compact))
  }

  @Test(arguments: [
    ("ipad-mnii", "'ipad-mnii' is not a device. Did you mean 'ipad-mini'?"),
    ("Pixel", "'Pixel' is not a device. 'proofsheet devices' lists them."),
    ("iPhone 17 half", "iPhone 17 has no such Split View pane. 'proofsheet devices' lists the panes."),
    (
      "iPad mini portrait half",
      "iPad mini has no such Split View pane in portrait. 'proofsheet devices' lists the panes."
    ),
  ])
  func badNamesAreExplained(name: String, message: String) {
    #expect(#expect(throws: ProofsheetError.self) { try Device(name) }?.description == message)
  }
}
