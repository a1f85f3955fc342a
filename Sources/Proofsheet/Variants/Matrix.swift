import SwiftUI

/// The variants in which a view is wanted: every combination of the lists. An empty list of widths or type sizes leaves
/// the choice to the job.
public struct Matrix: Sendable {
  public var widths: [CGFloat]
  /// Without it, a cell is as tall as its content.
  public var height: CGFloat?
  public var devices: [Device]
  public var typeSizes: [DynamicTypeSize]
  /// By default the device's, or for a bare width, regular from 660 pt.
  public var sizeClass: UserInterfaceSizeClass?
  public var appearances: [ColorScheme]
  public var directions: [LayoutDirection]
  /// Identifiers such as "de"; "pseudo" lengthens every localisable string.
  public var locales: [String]
  public var boldText: [Bool]
  /// Pixels per point: by default the device's, or 2.
  public var scale: CGFloat?
  public var fonts: Fonts
  public var scrolling = Scrolling()
  public var reducesMotion = false
  /// With none given, iOS 18. The command takes iOS 26 for a project that needs it.
  public var systems: [OSVersion] = []
  /// The moment at which each cell's clock starts. Nil for the real time.
  public var now: Date? = RunOptions().start
  /// The seconds of virtual time that pass before the picture, and after each step.
  public var wait: TimeInterval = 1
  /// What is done to the view, in order, before the picture.
  public var steps: [Step] = []
  /// The paths of local files that stand for remote ones, by address. A `*` in an address stands for any text.
  public var remoteFiles: [String: String] = [:]
  /// What an empty list of systems stands for.
  package var defaultOS = OSVersion.iOS18
  /// That of the proof which is being laid out.
  var timelineLength = 1

  /// With no direction given, each locale has its own.
  public init(
    widths: [CGFloat] = [], height: CGFloat? = nil, devices: [Device] = [], typeSizes: [DynamicTypeSize] = [],
    sizeClass: UserInterfaceSizeClass? = nil, appearances: [ColorScheme] = [.light], directions: [LayoutDirection] = [],
    locales: [String] = ["en"], boldText: [Bool] = [false], scale: CGFloat? = nil, fonts: Fonts = Fonts()
  ) {
    self.widths = widths
    self.height = height
    self.devices = devices
    self.typeSizes = typeSizes
    self.sizeClass = sizeClass
    self.appearances = appearances
    self.directions = directions
    self.locales = locales
    self.boldText = boldText
    self.scale = scale
    self.fonts = fonts
  }

  package static let standardWidths: [CGFloat] = [320, 402, 744]
  package static let standardTypeSizes: [DynamicTypeSize] = [.large, .xxxLarge, .accessibility3]
  package static let sweptWidths = 320...1_366

  private static let lengths: ClosedRange<CGFloat> = 1...100_000
  private static let scales: ClosedRange<CGFloat> = 0.25...16

  package func validate() throws {
    for width in widths { try Self.validate(width, named: "width") }
    if let height { try Self.validate(height, named: "height") }
    for seconds in [wait] + steps.compactMap(\.seconds) where !(0...Limits.wait).contains(seconds) {
      throw ProofsheetError(
        "The wait \(seconds.label) is out of range. Give a number of seconds from 0 to \(Limits.wait.label).")
    }
    for (address, path) in remoteFiles.sorted(by: <) where !FileManager.default.isReadableFile(atPath: path) {
      throw ProofsheetError("The file '\(path)', which stands for '\(address)', cannot be read. Check its path.")
    }
    if let scale, !Self.scales.contains(scale) {
      throw ProofsheetError("The scale \(scale.label) is out of range. Give a number \(Self.words(for: Self.scales)).")
    }
  }

  private static func validate(_ length: CGFloat, named name: String) throws {
    guard !lengths.contains(length) else { return }
    throw ProofsheetError(
      "The \(name) \(length.label) is out of range. Give a number of points \(words(for: lengths)).")
  }

  private static func words(for range: ClosedRange<CGFloat>) -> String {
    "from \(range.lowerBound.label) to \(range.upperBound.label)"
  }
}
