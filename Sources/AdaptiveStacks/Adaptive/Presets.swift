import SwiftUI

/// A column in a compact width, and otherwise a row.
public struct CompactStack<Content: View>: View {
  public let body: AdaptiveStack<Content>

  public init(
    horizontalAlignment: HorizontalAlignment = .center, verticalAlignment: VerticalAlignment = .center,
    spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    body = AdaptiveStack(
      horizontalAlignment: horizontalAlignment, verticalAlignment: verticalAlignment, spacing: spacing,
      condition: .compact, content: content)
  }
}

/// A column at the accessibility type sizes, and otherwise a row.
public struct AccessibleStack<Content: View>: View {
  public let body: AdaptiveStack<Content>

  public init(
    horizontalAlignment: HorizontalAlignment = .center, verticalAlignment: VerticalAlignment = .center,
    spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    body = AdaptiveStack(
      horizontalAlignment: horizontalAlignment, verticalAlignment: verticalAlignment, spacing: spacing,
      condition: .accessible, content: content)
  }
}

/// A row that springs into a column below a width, or at the accessibility type sizes.
public struct AnyLayoutAdaptiveSwitch<Content: View>: View {
  private static var spring: Animation { .smooth(duration: 0.45) }

  public let body: AdaptiveStack<Content>

  public init(threshold: CGFloat = 340, spacing: CGFloat = 12, @ViewBuilder content: () -> Content) {
    body = AdaptiveStack(
      spacing: spacing, condition: .width(below: threshold) || .accessible, animation: Self.spring,
      content: content)
  }
}

/// A row only above a width, and otherwise a column.
public struct AdaptiveView<Content: View>: View {
  public let body: AdaptiveStack<Content>

  public init(threshold: CGFloat, @ViewBuilder content: () -> Content) {
    body = AdaptiveStack(condition: .width(atMost: threshold), content: content)
  }
}
