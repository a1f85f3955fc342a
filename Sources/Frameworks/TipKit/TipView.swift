import SwiftUI

/// Its figures are not measured.
/// - Support: approximate
public struct TipView: View {
  private static let spacing: CGFloat = 12
  private static let textSpacing: CGFloat = 3

  private let tip: (any Tip)?
  private let arrowEdge: Edge?
  private let action: @MainActor (Tips.Action) -> Void

  public init(_ tip: (any Tip)?, arrowEdge: Edge? = nil, action: @escaping @MainActor (Tips.Action) -> Void = { _ in })
  {
    self.tip = tip
    self.arrowEdge = arrowEdge
    self.action = action
  }

  public var body: some View {
    if let tip, tip.shouldDisplay {
      readingEnvironment { environment in
        let look = environment[TipLook.self]
        row(of: tip, imageSize: look.imageSize)
          .padding(Self.spacing)
          .background(look.background, in: RoundedRectangle(cornerRadius: look.cornerRadius))
      }
      .changingContext { if arrowEdge != nil { $0.warn("A tip is drawn without its arrow.") } }
    }
  }

  private func row(of tip: any Tip, imageSize: CGSize) -> some View {
    HStack(alignment: .top, spacing: Self.spacing) {
      tip.image?.resizable().scaledToFit().frame(width: imageSize.width, height: imageSize.height).foregroundStyle(
        .tint)
      VStack(alignment: .leading, spacing: Self.textSpacing) {
        tip.title.font(.headline)
        tip.message?.font(.subheadline).foregroundStyle(.secondary)
        ForEach(Array(tip.actions.enumerated()), id: \.offset) { _, item in
          Divider().padding(.vertical, Self.textSpacing)
          Button {
            item.handler()
            action(item)
          } label: {
            item.label().font(.headline)
          }
        }
      }
      .frame(maxWidth: .infinity, alignment: .leading)
      Image(systemName: "xmark").font(.footnote.weight(.semibold)).foregroundStyle(.tertiary)
        .onTapGesture { tip.invalidate(reason: .tipClosed) }
    }
  }
}

private struct TipLook: EnvironmentGroup {
  var background = AnyShapeStyle(Color(.secondarySystemBackground))
  var cornerRadius: CGFloat = 12
  var imageSize = CGSize(width: 40, height: 40)
}

/// - Support: approximate
extension View {
  public func tipBackground(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0[TipLook.self].background = AnyShapeStyle(style) }
  }

  public func tipCornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    changingEnvironment { $0[TipLook.self].cornerRadius = radius }
  }

  public func tipImageSize(_ size: CGSize) -> some View { changingEnvironment { $0[TipLook.self].imageSize = size } }

  public func popoverTip(
    _ tip: (any Tip)?, arrowEdge: Edge? = nil, action: @escaping @MainActor (Tips.Action) -> Void = { _ in }
  ) -> some View {
    changingContext { if tip?.shouldDisplay == true { $0.warn("A tip in a popover is not drawn.") } }
  }
}
