/// - Support: approximate
public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let isButton = Self(rawValue: 1 << 0)
  public static let isHeader = Self(rawValue: 1 << 1)
  public static let isSelected = Self(rawValue: 1 << 2)
  public static let isLink = Self(rawValue: 1 << 3)
  public static let isSearchField = Self(rawValue: 1 << 4)
  public static let isImage = Self(rawValue: 1 << 5)
  public static let playsSound = Self(rawValue: 1 << 6)
  public static let isKeyboardKey = Self(rawValue: 1 << 7)
  public static let isStaticText = Self(rawValue: 1 << 8)
  public static let isSummaryElement = Self(rawValue: 1 << 9)
  public static let updatesFrequently = Self(rawValue: 1 << 10)
  public static let startsMediaSession = Self(rawValue: 1 << 11)
  public static let allowsDirectInteraction = Self(rawValue: 1 << 12)
  public static let causesPageTurn = Self(rawValue: 1 << 13)
  public static let isModal = Self(rawValue: 1 << 14)
  public static let isToggle = Self(rawValue: 1 << 15)
  public static let isTabBar = Self(rawValue: 1 << 16)
}

/// - Support: inert
public struct AccessibilityDirectTouchOptions: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let silentOnTouch = Self(rawValue: 1 << 0)
  public static let requiresActivation = Self(rawValue: 1 << 1)
}

/// - Support: approximate
public enum AccessibilityChildBehavior: Hashable, Sendable {
  case ignore, contain, combine
}

/// - Support: inert
public enum AccessibilityHeadingLevel: Hashable, Sendable {
  case unspecified, h1, h2, h3, h4
  case h5, h6
}

/// - Support: inert
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}

/// - Support: inert
public enum AccessibilityLabeledPairRole: Hashable, Sendable {
  case label, content
}

/// - Support: inert
public enum AccessibilityTextContentType: Hashable, Sendable {
  case plain, console, fileSystem, messaging, narrative
  case sourceCode, spreadsheet, wordProcessing
}

/// - Support: inert
public enum AccessibilitySystemRotor: Hashable, Sendable {
  case links, headings, boldText, italicText, underlineText
  case misspelledWords, images, textFields, tables, lists
  case landmarks
}

/// - Support: inert
public struct AccessibilityActionKind: Sendable {
  public static let `default` = Self()
  public static let escape = Self()
  public static let magicTap = Self()

  private init() {}
  public init(named name: Text) {}
}

/// - Support: inert
public enum AXCustomContent {
  public enum Importance: Hashable, Sendable {
    case `default`, high
  }
}

/// - Support: inert
public enum AccessibilityNotification {
  public struct Announcement {
    public init(_ announcement: String) {}
    @_disfavoredOverload public init(_ announcement: AttributedString) {}
    public func post() {}
  }

  public struct LayoutChanged {
    public init(_ element: Any? = nil) {}
    public func post() {}
  }

  public typealias ScreenChanged = LayoutChanged
  public typealias PageScrolled = Announcement
}

/// It is a view so that `ForEach` can list it.
/// - Support: inert
public struct AccessibilityRotorEntry<ID: Hashable>: View {
  public init(
    _ label: Text, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {}
  public init(
    _ label: LocalizedStringKey, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {}
  @_disfavoredOverload public init(
    _ label: some StringProtocol, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
    prepare: @escaping () -> Void = {}
  ) {}
  public init(_ label: Text, _ id: ID, in namespace: Namespace.ID, prepare: @escaping () -> Void = {}) {}
  public init(_ label: LocalizedStringKey, _ id: ID, in namespace: Namespace.ID, prepare: @escaping () -> Void = {}) {}
  @_disfavoredOverload public init(
    _ label: some StringProtocol, _ id: ID, in namespace: Namespace.ID, prepare: @escaping () -> Void = {}
  ) {}

  public var body: some View { EmptyView() }
}
