import SwiftUI

extension View {
  /// Takes the view out of the layout while the condition holds. A length is that offered to the enclosing adaptive
  /// stack if the stack measures it, and otherwise that of the window.
  public func hidden(when condition: StackCondition) -> some View {
    ConditionalView(hiddenWhen: condition, content: self)
  }

  public func shown(when condition: StackCondition) -> some View { hidden(when: !condition) }
}

/// What the nearest adaptive stack has measured.
struct EnclosingMeasures: EnvironmentKey {
  static var defaultValue: Self { Self() }

  var axes: Axis.Set = []
  var measures = StackCondition.Measures()
}

extension EnvironmentValues {
  var enclosingMeasures: EnclosingMeasures {
    get { self[EnclosingMeasures.self] }
    set { self[EnclosingMeasures.self] = newValue }
  }
}

private struct ConditionalView<Content: View>: View {
  let hiddenWhen: StackCondition
  let content: Content

  @CurrentSituation private var situation
  @Environment(\.enclosingMeasures) private var enclosing
  @State private var window = StackCondition.Measures()

  var body: some View {
    let _ = Misuse.report(hiddenWhen.problems)
    if enclosing.axes.isSuperset(of: hiddenWhen.axes) {
      if !hiddenWhen.holds(situation.with(enclosing.measures)) { content }
    } else if hiddenWhen.holds(situation.with(window)) {
      // Something has to stay, to notice when the window changes again.
      Spacer(minLength: 0).frame(width: 0, height: 0).background { windowProbe }
    } else {
      content.background { windowProbe }
    }
  }

  private var windowProbe: some View {
    Color.clear.containerRelativeFrame([.horizontal, .vertical]).onGeometryChange(for: CGSize.self, of: \.size) {
      window.offer = $0
    }.hidden()
  }
}
