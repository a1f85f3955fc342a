import Proofsheet
import Testing

struct SlicingTests {
  private let image = AssetImage(
    bitmap: Bitmap(width: 4, height: 1, pixels: [1, 2, 3, 4]), size: CGSize(width: 4, height: 1))

  private func pixels(caps: CGFloat, isTiled: Bool, width: CGFloat) -> [UInt32] {
    let slicing = AssetImage.Slicing(
      caps: EdgeInsets(top: 0, leading: caps, bottom: 0, trailing: caps), isTiled: isTiled)
    return image.bitmap(sliced: slicing, to: CGSize(width: width, height: 1)).pixels
  }

  @Test func capsStayAndTheMiddleRepeatsOrStretches() {
    #expect(pixels(caps: 0, isTiled: true, width: 6) == [1, 2, 3, 4, 1, 2])
    #expect(pixels(caps: 1, isTiled: true, width: 6) == [1, 2, 3, 2, 3, 4])
    #expect(pixels(caps: 1, isTiled: false, width: 6) == [1, 2, 2, 3, 3, 4])
  }
}
