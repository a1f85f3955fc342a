import Foundation

/// The frames of common symbols at the regular weight.
enum RecordedSizes {
  /// A frame's excess over its ink, in ems. Measured: `circle` is 20 by 19 pt around 17.
  static let margins = CGSize(width: 3 / fontSize, height: 2 / fontSize)

  private static let fontSize: CGFloat = 17
  private static let frames = NameTable.read(source) { _, description in size(describedBy: description) }

  /// In ems. Where only one of the outlined and the filled form was recorded, it stands for both.
  static func frame(of stem: String, isFilled: Bool) -> CGSize? {
    let outlined = frames[stem]
    let filled = frames[stem + ".fill"]
    return isFilled ? filled ?? outlined : outlined ?? filled
  }

  /// Ems from `WIDTHxHEIGHT` in points at 17 pt.
  static func size(describedBy description: String) -> CGSize {
    let sides = description.fields(separatedBy: "x").compactMap(Double.init)
    return CGSize(width: sides[0] / fontSize, height: sides[1] / fontSize)
  }

  /// Measured: sizes of `UIImage` on iOS 26.1, by github.com/Vercantez/openuikit (symbol_ink_ios.json).
  private static let source = """
    arrow.clockwise=18x20 arrow.up.arrow.down=24x18.5 arrow.up=17x18 arrow.uturn.down=19.5x18 bell=20x19.5 bolt=17x21.5
    bookmark=17.5x20 briefcase=23.5x18.5 bubble.left.and.bubble.right=28x21 calendar=21x17.5 camera=24.5x18
    checkmark.circle.fill=20x19 checkmark.circle=20x19 checkmark=18.5x16.5 chevron.down=18.5x10.5 chevron.left=12.5x16.5
    chevron.right=12.5x16.5 chevron.up.chevron.down=15.5x18 chevron.up=18.5x10.5 circle.fill=20x19 circle=20x19
    clock.fill=20x19 clock=20x19 doc.on.doc=21x23 doc.text=18x20 doc=18x20 ellipsis.circle=20x19 ellipsis=18.5x5.5
    envelope=24.5x16.5 exclamationmark.circle.fill=20x19 exclamationmark.circle=20x19
    exclamationmark.triangle.fill=20.5x18 exclamationmark.triangle=20.5x18 eye=26x16.5 flame=17x20 folder=23x17.5
    gear=21.5x20.5 gearshape=21x20 house.fill=24x19.5 house=24x19.5 info.circle=20x19 line.3.horizontal.decrease=21x12
    link=22x21 list.bullet=21x14.5 magnifyingglass=20.5x18.5 message=22.5x18.5 minus.circle=20x19 multiply=15.5x13.5
    number=19x18.5 pause.fill=14.5x16 pencil=17.5x15.5 person.crop.circle=20x19 person.fill=18x17 person=19x17.5
    photo.on.rectangle.angled=25.5x20 photo.on.rectangle=25x19 photo=24x17.5 play.fill=15x16 plus.circle.fill=20x19
    plus.circle=20x19 plus=18x16 questionmark.circle=20x19 safari=20x19 sparkles=18.5x21 square.and.arrow.up=19x22
    star.fill=22x20 star=22x20 trash=19.5x20.5 xmark.circle.fill=20x19 xmark.circle=20x19 xmark=17.5x15.5
    """
}
