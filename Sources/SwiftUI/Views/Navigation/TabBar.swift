/// An icon and a title for each tab.
struct TabBar: View {
  enum Item: TraitKey {
    typealias Value = AnyView
  }

  let tabs: [Node]
  let selected: Int

  var body: some View {
    readingEnvironment { environment in
      let appearance = BarRequests(in: tabs[selected], size: environment[DeviceSettings.self].containerSize)[.tabBar]
      let isShort = environment.verticalSizeClass == .compact
      let isInline = isShort || environment.horizontalSizeClass == .regular
      let shown = tabs.count > 5 && environment.horizontalSizeClass != .regular ? 4 : tabs.count
      if appearance.visibility != .hidden {
        HStack(spacing: 0) {
          ForEach(0..<shown) { index in
            item(
              tabs[index][Item.self], badge: ListRowOptions(of: tabs[index]).badge, isOn: index == selected,
              isInline: isInline)
          }
          if shown < tabs.count {
            item(Label("More", systemImage: "ellipsis"), badge: nil, isOn: selected >= shown, isInline: isInline)
          }
        }
        .frame(height: isShort ? 32 : 49)
        .background { BarBackdrop(edge: .bottom, appearance: appearance, content: tabs[selected]) }
        .changingEnvironment { $0.enterBar(appearance) }
      }
    }
  }

  /// As on iOS, only the label's first image and first text count, however they are arranged.
  private func item(_ label: some View, badge: Text?, isOn: Bool, isInline: Bool) -> some View {
    let parts = Resolver { context, list in
      @MainActor func first(_ kind: Element.Kind, font: Font, slot: Int) -> [Node] {
        func search(_ node: Node) -> [Node] { node.kind == kind ? [node] : node.children.flatMap(search) }
        return Array(
          context.entering(.chrome).entering(.slot(slot)).nodes(of: label.font(font)).flatMap(search).prefix(1))
      }
      let icon = Resolver(first(.image, font: .system(size: isInline ? 18 : 23), slot: 0))
      let title = Resolver(first(.text, font: .system(size: isInline ? 13 : 10, weight: .medium), slot: 1))
      let badged = ZStack { icon }.frame(maxWidth: 48, maxHeight: 30).fixedSize()
        .overlay(alignment: .topTrailing) { if let badge, !isInline { bubble(badge) } }
      if isInline {
        HStack(spacing: 6) {
          badged
          title
          if let badge { bubble(badge) }
        }._resolve(in: context, into: &list)
      } else {
        VStack(spacing: 1) {
          badged.frame(height: 30)
          ZStack { title }.frame(height: 12)
        }.padding(.top, 4)._resolve(in: context, into: &list)
      }
    }
    return parts.symbolVariant(.fill).foregroundStyle(isOn ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.gray))
      .frame(maxWidth: .infinity, maxHeight: .infinity)
  }

  private func bubble(_ badge: Text) -> some View {
    badge.font(.system(size: 13)).foregroundStyle(.white).padding(.horizontal, 5).frame(minWidth: 18, minHeight: 18)
      .background(.red, in: Capsule()).fixedSize().alignmentGuide(.trailing) { _ in 8 }.offset(y: -4)
  }
}
