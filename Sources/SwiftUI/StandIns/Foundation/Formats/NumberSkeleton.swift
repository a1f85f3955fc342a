internal import _FoundationICU

/// A way of writing numbers, in ICU's notation, such as "unit/liter unit-width-short".
struct NumberSkeleton {
  private static let longestResult = 512

  var stems: [String]

  /// Nil if ICU does not take the skeleton.
  func format(_ value: Double, locale: Locale) -> String? {
    var status = U_ZERO_ERROR
    let skeleton = Array(stems.joined(separator: " ").utf16)
    let formatter = swift_unumf_openForSkeletonAndLocale(skeleton, Int32(skeleton.count), locale.identifier, &status)
    defer { swift_unumf_close(formatter) }
    let result = swift_unumf_openResult(&status)
    defer { swift_unumf_closeResult(result) }
    swift_unumf_formatDouble(formatter, value, result, &status)
    var text = [UChar](repeating: 0, count: Self.longestResult)
    let length = swift_unumf_resultToString(result, &text, Int32(text.count), &status)
    // Warnings are negative.
    guard status.rawValue <= U_ZERO_ERROR.rawValue else { return nil }
    return String(decoding: text.prefix(Int(length)), as: UTF16.self)
  }
}
