internal import CPangoCairo
import Foundation
import ProofsheetDrawing

/// Owns fontconfig's description of one face.
package final class FontFile {
  /// One, in the 16.16 fixed point in which a font gives its version.
  private static let fixedPointOne = 65_536.0

  package let face: FontFace
  let pattern: OpaquePointer

  init?(path: String, index: Int = 0) {
    var count: Int32 = 0
    guard let pattern = FcFreeTypeQuery(path, UInt32(index), nil, &count) else { return nil }
    self.pattern = pattern
    var face = FontFace(file: path, index: index)
    var isOutline = FcBool(1)
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &isOutline)
    face.isColor = isOutline == 0
    self.face = face
  }

  deinit { FcPatternDestroy(pattern) }

  /// Every face of a collection, and every named instance of a variable font.
  static func all(at path: String) -> [FontFile] {
    guard let set = FcFontSetCreate() else { return [] }
    defer { FcFontSetDestroy(set) }
    FcFreeTypeQueryAll(path, .max, nil, nil, set)
    let indices = UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont)).map {
      integer(FC_INDEX, in: $0)
    }
    return Set(indices).sorted().compactMap { FontFile(path: path, index: $0) }
  }

  var families: [String] { strings(FC_FAMILY) }
  /// The names of this very face.
  var names: [String] { strings(FC_POSTSCRIPT_NAME) + strings(FC_FULLNAME) }
  var weight: Int { Int(FcWeightToOpenType(Int32(Self.integer(FC_WEIGHT, in: pattern)))) }
  var isItalic: Bool { Self.integer(FC_SLANT, in: pattern) != FC_SLANT_ROMAN }
  package var version: String {
    String(format: "%.3f", Double(Self.integer(FC_FONTVERSION, in: pattern)) / Self.fixedPointOne)
  }

  func covers(_ scalar: Unicode.Scalar) -> Bool {
    var characters: OpaquePointer?
    guard FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch else { return false }
    return FcCharSetHasChar(characters, scalar.value) != 0
  }

  private static func integer(_ key: String, in pattern: OpaquePointer?) -> Int {
    var value: Int32 = 0
    FcPatternGetInteger(pattern, key, 0, &value)
    return Int(value)
  }

  private func strings(_ key: String) -> [String] {
    var result = [String]()
    var value = UnsafeMutablePointer<FcChar8>?.none
    while FcPatternGetString(pattern, key, Int32(result.count), &value) == FcResultMatch, let value {
      result.append(String(cString: value))
    }
    return result
  }
}
