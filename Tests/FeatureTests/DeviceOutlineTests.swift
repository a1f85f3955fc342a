import Foundation
import ProofsheetRender
import Testing

@testable import Proofsheet

/// The figures of the iPhone 17 were measured in screenshots of iOS 18.
@MainActor struct DeviceOutlineTests {
  /// An outlined cell at one pixel to the point, read in the cell's coordinates.
  private struct Shot {
    let bitmap: Bitmap
    let cellFrame: CGRect

    /// The box around the pixels in an area that are far from the colour at its corner.
    func ink(in area: CGRect) -> CGRect {
      func green(_ x: Int, _ y: Int) -> Int {
        Int(bitmap.pixels[(y + Int(cellFrame.minY)) * bitmap.width + x + Int(cellFrame.minX)] >> 8 & 0xFF)
      }
      let ground = green(Int(area.minX), Int(area.minY))
      var ink = CGRect.null
      for y in Int(area.minY)..<Int(area.maxY) {
        for x in Int(area.minX)..<Int(area.maxX) where abs(green(x, y) - ground) > 60 {
          ink = ink.union(CGRect(x: x, y: y, width: 1, height: 1))
        }
      }
      return ink
    }
  }

  private let leftEar = CGRect(x: 30, y: 20, width: 100, height: 30)
  private let rightEar = CGRect(x: 272, y: 20, width: 100, height: 30)
  private let foot = CGRect(x: 80, y: 845, width: 242, height: 27)

  private func shot(_ device: String, of view: some View = Color.clear, _ change: (inout Matrix) -> Void = { _ in })
    throws -> Shot
  {
    var matrix = Matrix(typeSizes: [.large])
    matrix.devices = [try Device(device)]
    change(&matrix)
    var options = RenderOptions(.cells)
    options.showsDeviceOutline = true
    let figure = try CellFigure(cell: Proof("Screen") { view }.cells(matrix)[0], options: options).framed()
    return Shot(bitmap: try figure.drawing.bitmap(scale: 1), cellFrame: figure.cellFrame)
  }

  private func edges(_ box: CGRect) -> [CGFloat] { [box.minX, box.minY, box.maxX, box.maxY] }

  @Test func everyDeviceHasAFace() {
    #expect(Device.all.filter { DeviceFace($0) == nil }.map(\.name) == [])
  }

  @Test(arguments: [ColorScheme.light, .dark]) func theStatusBarAndTheIndicatorAreWhereIOSHasThem(
    appearance: ColorScheme
  ) throws {
    let shot = try shot("iphone-17") { $0.appearances = [appearance] }
    let clock = shot.ink(in: leftEar)
    #expect(isClose([clock.midX, clock.midY, clock.height], [74, 32, 13], within: 1))
    let icons = shot.ink(in: rightEar)
    #expect(isClose([icons.minX, icons.maxX], [288.33, 366.67], within: 1))
    #expect(shot.ink(in: foot) == CGRect(x: 129, y: 861, width: 144, height: 5))
  }

  @Test func theIslandTurnsWithThePhoneAndTheStatusBarGoes() throws {
    let upright = try shot("iphone-17").ink(in: CGRect(x: 132, y: 2, width: 138, height: 58))
    #expect(isClose(edges(upright), [138.33, 14, 263.67, 50.67], within: 1))
    let turned = try shot("iphone-17-landscape")
    let island = turned.ink(in: CGRect(x: 2, y: 120, width: 58, height: 160))
    #expect(isClose(edges(island), [14, 138.33, 50.67, 263.67], within: 1))
    #expect(turned.ink(in: CGRect(x: 70, y: 2, width: 730, height: 60)).isNull)
  }

  @Test func rightToLeftTheEarsChangePlaces() throws {
    let shot = try shot("iphone-17") { $0.directions = [.rightToLeft] }
    #expect(isClose([shot.ink(in: rightEar).midX, shot.ink(in: leftEar).maxX], [402 - 74, 402 - 288.33], within: 1))
  }

  @Test func theInkIsWhiteOnDarkContent() throws {
    #expect(try !shot("iphone-17", of: Color.black.ignoresSafeArea()).ink(in: leftEar).isNull)
  }

  @Test func whatIsHiddenIsNotDrawn() throws {
    let bare = try shot("iphone-17", of: Color.clear.statusBarHidden().persistentSystemOverlays(.hidden))
    #expect([leftEar, rightEar, foot].allSatisfy { bare.ink(in: $0).isNull })
    #expect(try shot("iphone-17") { $0.systems = [.iOS26] }.ink(in: foot).isNull)
  }

  @Test func aPhoneWithAHomeButtonHasItsClockInTheMiddle() throws {
    let shot = try shot("iphone-se")
    #expect(isClose([shot.ink(in: CGRect(x: 100, y: 1, width: 175, height: 19)).midX], [375 / 2], within: 1))
    #expect(shot.ink(in: CGRect(x: 10, y: 640, width: 355, height: 26)).isNull)
  }

  @Test func aPaneStandsOnTheLeadingSideOfItsWholeIPad() throws {
    // The screen is 1,133 wide, the pane 320 and the bezel 16.
    let pane = "ipad-mini-landscape-one-third"
    let shot = try shot(pane)
    #expect(shot.bitmap.width == 1_165 && shot.cellFrame == CGRect(x: 16, y: 16, width: 320, height: 744))
    #expect(try self.shot(pane) { $0.directions = [.rightToLeft] }.cellFrame.maxX == 1_149)
  }
}
