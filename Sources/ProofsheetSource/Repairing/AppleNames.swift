/// What is known of the names in Apple's frameworks, which are not here to be asked.
enum AppleNames {
  private static let prefixes = [
    "UI", "NS", "CA", "CG", "CF", "CI", "CL", "CM", "CT", "AV", "UN", "SK", "PH", "LA", "MK", "OS", "UT", "kC", "kS",
  ]

  /// These modules bring no name without a prefix.
  static let prefixedModules: Set<String> = ["UIKit", "CoreGraphics", "QuartzCore", "CoreData"]

  /// Whether a name begins as those of a framework do, such as `UIView`.
  static func hasPrefix(_ name: String) -> Bool {
    prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
  }

  static func isOfUIKitOrFoundation(_ name: String) -> Bool { name.hasPrefix("UI") || name.hasPrefix("NS") }

  /// The names that most often follow a lone dot. With a slip in one, the compiler may not know what to suggest.
  static let commonMembers = [
    "all", "top", "bottom", "leading", "trailing", "horizontal", "vertical", "center", "infinity", "primary",
    "secondary", "title", "headline", "subheadline", "caption", "footnote", "semibold", "medium",
  ]

  /// Names that SwiftUI, Foundation and their kin have on iOS, and that would be taken for mistakes if they are not here:
  /// they need no further import, or are one letter away from another name.
  static let lacking: Set<String> = Set(
    """
    AccessibilityRotorEntry AnyGesture AttributedTextSelection BlurReplaceTransition ColorMatrix ConcentricRectangle
    ContainerValues CustomAnimation DefaultToolbarItem DocumentGroup EditableCollectionContent FileDocument
    FileDocumentConfiguration FocusedObject GlassEffectContainer ImagePaint KeyPress MultiDatePicker
    PasteButton PreviewModifier RenameButton ScrollGeometry ScrollPosition Shader
    ShaderFunction ShaderLibrary SpatialEventGesture TabSection TabViewCustomization TextRenderer TextSelection
    ToolbarSpacer ToolbarTitleMenu UnitCurve XMLParser XMLParserDelegate URLCache URLCredential URLProtocol
    URLSessionConfiguration URLSessionDataTask URLSessionDelegate URLSessionDownloadTask URLSessionTask
    URLSessionWebSocketTask HTTPCookie HTTPCookieStorage HTTPURLResponse RelativeDateTimeFormatter DateComponentsFormatter
    MeasurementFormatter UndoManager ValueTransformer Selector DispatchSource arc4random arc4random_uniform
    mach_absolute_time objc_getAssociatedObject objc_setAssociatedObject sysctlbyname
    Subscriber Subscription AnySubscriber
    accessibilityActions accessibilityRotor fileMover link links onKeyPress safeAreaBar scenes windows
    """.split(whereSeparator: \.isWhitespace).map(String.init))
}
