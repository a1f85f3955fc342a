import Proofsheet
import Testing

struct ColorValueTests {
  @Test func systemColorsAreComparedByTheirValues() {
    #expect(Color.red == Color(UIColor.systemRed))
    #expect(Color.primary == Color(UIColor.label))
    #expect(Color.blue == Color(UIColor.link))
    #expect(Color.gray == Color(red: 142.0 / 255, green: 142.0 / 255, blue: 147.0 / 255))
    #expect(Set([UIColor.systemGray6, .secondarySystemBackground]).count == 1)
    #expect(Color.red != Color.pink)
    #expect(Color.red != Color.red.opacity(0.5))
  }

  @Test(arguments: [0, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9])
  func aHueComesBackAsItWasGiven(given: Double) {
    var hue: CGFloat = 0
    var saturation: CGFloat = 0
    var brightness: CGFloat = 0
    var alpha: CGFloat = 0
    let color = UIColor(hue: given, saturation: 0.5, brightness: 0.8, alpha: 1)
    color.getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: &alpha)
    #expect(abs(hue - given) < 1e-9)
    #expect(abs(saturation - 0.5) < 1e-9)
    #expect(abs(brightness - 0.8) < 1e-9)
  }
}
