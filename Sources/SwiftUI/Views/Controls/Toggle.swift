/// A control that is on or off.
/// - Support: approximate
public struct Toggle<Label: View>: _Container {
  public var _resolver: AnyView

  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    _resolver = AnyView(
      Toggle<_StylePart>(ToggleStyleConfiguration(label: _StylePart(titles: label()), isOn: isOn))
        .control(.toggle(isOn)))
  }
}

extension Toggle where Label == _StylePart {
  public init(_ configuration: ToggleStyleConfiguration) {
    _resolver = AnyView(styled(configuration) { _ in SwitchToggleStyle().makeBody(configuration: configuration) })
  }
}

extension Toggle where Label == Text {
  public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
  @_disfavoredOverload public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }
}

extension Toggle where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }
}

/// - Support: approximate
public struct ToggleStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var isOn: Bool
  public var isMixed = false
}

/// - Support: approximate
@MainActor @preconcurrency public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The white disc of a switch or a slider.
struct Thumb: View {
  var body: some View {
    // Rings stand in for the shadow, so that a page of controls stays vector.
    Circle().fill(.white).frame(width: 27, height: 27)
      .background {
        ForEach([0.5, 1.5, 2.5, 3.5], id: \.self) {
          Circle().fill(.black.opacity($0 < 1 ? 0.06 : 0.02)).padding(-$0).offset(y: $0 - 0.5)
        }
      }
  }
}

/// - Support: approximate
public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    let onStyle = tint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(TintShapeStyle(fallback: .green))
    readingEnvironment { environment in
      HStack(spacing: 8) {
        if !environment[ControlSettings.self].hidesLabels {
          configuration.label
          Spacer(minLength: 0)
        }
        Capsule().fill(configuration.isOn ? onStyle : AnyShapeStyle(SystemColor.secondaryFill)).frame(
          width: 51, height: 31
        )
        .overlay(alignment: configuration.isOn ? .trailing : .leading) { Thumb().padding(2) }
        .opacity(environment.isEnabled ? 1 : 0.5)
      }
    }
  }
}

/// - Support: approximate
public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.defaultForeground(.tint).padding(.horizontal, 12).padding(.vertical, 7)
      .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: .rect(cornerRadius: 7))
  }
}

/// - Support: approximate
public typealias DefaultToggleStyle = SwitchToggleStyle

extension ToggleStyle where Self == SwitchToggleStyle {
  public static var automatic: Self { Self() }
  public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle { public static var button: Self { Self() } }

/// - Support: approximate
extension View {
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

extension Toggle {
  public init<Sources: RandomAccessCollection>(
    sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>, @ViewBuilder label: () -> Label
  ) {
    self.init(isOn: .constant(sources.allSatisfy { $0[keyPath: isOn].wrappedValue }), label: label)
  }

  public init<Sources: RandomAccessCollection>(
    _ title: LocalizedStringKey, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
  ) where Label == Text { self.init(sources: sources, isOn: isOn) { Text(title) } }

  @_disfavoredOverload
  public init<Sources: RandomAccessCollection>(
    _ title: some StringProtocol, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
  ) where Label == Text { self.init(sources: sources, isOn: isOn) { Text(title) } }
}
