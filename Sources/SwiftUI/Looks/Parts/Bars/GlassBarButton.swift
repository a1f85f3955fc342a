/// The toolbar item that a view is in, where the look puts items on glass.
struct GlassBarContext: EnvironmentGroup {
  var placement: ToolbarItemPlacement?
}

/// A button in a toolbar of glass. The bar supplies the glass, but for a prominent button, which has its own.
struct GlassBarButton: View {
  let configuration: PrimitiveButtonStyleConfiguration
  let isProminent: Bool

  var body: some View {
    chrome { look, environment in
      let items = look.containers.bars.items
      if let glass = items.glass, let placement = environment[GlassBarContext.self].placement {
        if !isProminent {
          label(items).frame(minHeight: glass.length)
        } else if environment.isEnabled {
          onTint(glass, in: placement.slot)
        } else {
          label(items).frame(minHeight: glass.length).trait(GlassSharing.self, .alone)
        }
      }
    }
  }

  private func label(_ items: BarItemFigures) -> some View { configuration.label.defaultForeground(items.tint) }

  private func onTint(_ glass: GlassItemFigures, in slot: ToolbarItemPlacement.Slot) -> some View {
    configuration.label
      .defaultForeground(glass.prominentLabelColor)
      .paddedForGlass(glass, in: slot)
      .background(configuration.tint, in: Capsule())
      .glassEffect(.regular, in: Capsule())
      .trait(GlassSharing.self, .bare)
  }
}

extension PrimitiveButtonStyle {
  /// The style's body. In a toolbar of glass, the system's bordered styles give way to the bar's own.
  func bodyForItsPlace(_ configuration: Configuration) -> Resolver {
    Resolver { context, list in
      if context.environment[GlassBarContext.self].placement != nil, isProminent || isBordered {
        GlassBarButton(configuration: configuration, isProminent: isProminent)._resolve(in: context, into: &list)
      } else {
        makeBody(configuration: configuration)._resolve(in: context, into: &list)
      }
    }
  }

  private var isProminent: Bool { self is BorderedProminentButtonStyle || self is GlassProminentButtonStyle }
  private var isBordered: Bool { self is BorderedButtonStyle || self is GlassButtonStyle }
}
