/// One row of a list, with its background, its accessories and the separator below it.
struct ListRow: View {
  let content: Node
  let options: ListRowOptions
  let separator: ListRowOptions.Separator
  /// Nil in a list without a selection.
  let isSelected: Bool?
  let environment: EnvironmentValues

  private var settings: ListSettings { environment[ListSettings.self] }
  private var isEditing: Bool { settings.editMode?.wrappedValue.isEditing == true }

  var body: some View {
    let isSnug = prepare(content) && options.insets == nil && !environment.dynamicTypeSize.isAccessibilitySize
    let across = settings.look == .insetGrouped ? 16 : environment.systemMargin
    let down = max(11, verticalInset)
    let insets = options.insets ?? EdgeInsets(top: down, leading: across, bottom: down, trailing: across)
    ListRowLayout(insets: insets, minimumHeight: settings.minimumRowHeight, isSnug: isSnug) { line }
      .background { background }
      .overlay(alignment: .bottom) { if !separator.isHidden { separatorLine } }
  }

  private var verticalInset: CGFloat { min(environment.grownWithBody(11), 18) }

  @ViewBuilder private var line: some View {
    if isEditing || options.badge != nil {
      HStack(spacing: 12) {
        if isEditing, let isSelected {
          Image(systemName: isSelected ? "checkmark.circle.fill" : "circle").imageScale(.large)
            .foregroundStyle(isSelected ? Color.accentColor : SystemColor.gray3)
        } else if isEditing, options.hasDelete, !options.forbidsDelete {
          Image(systemName: "minus.circle.fill").imageScale(.large).foregroundStyle(.red)
        }
        BadgedRow(content: [content], badge: options.badge).frame(maxWidth: .infinity, alignment: .leading)
        if isEditing, options.hasMove, !options.forbidsMove {
          Image(systemName: "line.3.horizontal").imageScale(.large).foregroundStyle(SystemColor.gray3)
        }
      }
    } else {
      Resolver([content])
    }
  }

  @ViewBuilder private var background: some View {
    if let background = options.background {
      background
    } else if isSelected == true {
      SystemColor.gray4
    } else {
      settings.look == .plain ? SystemColor.background : SystemColor.secondaryGroupedBackground
    }
  }

  /// Gives links their chevrons, except in a nested scroll view. True if the row holds a control or a label's icon.
  private func prepare(_ node: Node) -> Bool {
    guard !(node is ScrollNode) else { return false }
    node.carried(Disclosure.self)?.isShown = !isEditing
    let isLink = node.primary?.carried(Disclosure.self) != nil
    let isOwn = node.carried(ListLabelStyle.IconMark.self) != nil || (node.kind == .control && !isLink)
    return node.children.reduce(isOwn || isEditing) { prepare($1) || $0 }
  }

  /// It starts under the row's first text, whose place is known only after layout.
  private var separatorLine: Resolver {
    let color = (separator.tint ?? SystemColor.separator).rgba(in: environment)
    let content = content
    let thickness = environment.hairline
    return Resolver(node: { _ in
      LeafNode(.divider, size: { CGSize(width: $0.width ?? 0, height: thickness) }) { frame in
        let guides = content.dimensions(for: content.placedProposal)
        let box = content.frame
        let text = Self.firstText(in: content)?.frame ?? box
        let (origin, sign): (CGFloat, CGFloat) = content.isRightToLeft ? (box.maxX, -1) : (box.minX, 1)
        let start =
          guides[explicit: .listRowSeparatorLeading].map { origin + sign * $0 } ?? (sign < 0 ? text.maxX : text.minX)
        let end =
          guides[explicit: .listRowSeparatorTrailing].map { origin + sign * $0 } ?? (sign < 0 ? frame.minX : frame.maxX)
        let line = CGRect(x: min(start, end), y: frame.minY, width: abs(end - start), height: frame.height)
        return [.fill(Path(line), .color(color))]
      }
    })
  }

  private nonisolated static func firstText(in node: Node) -> Node? {
    if node is TextNode { return node }
    if node is ScrollNode { return nil }
    for child in node.primary.map({ [$0] }) ?? node.placed {
      if let text = firstText(in: child) { return text }
    }
    return nil
  }
}

extension EnvironmentValues {
  var hairline: CGFloat { dynamicTypeSize.isAccessibilitySize ? 1 : pixelLength }
}

/// A row's views and their badge, which moves below them at accessibility sizes.
struct BadgedRow: View {
  let content: [Node]
  let badge: Text?
  @Environment(\.dynamicTypeSize) private var typeSize

  var body: some View {
    if let badge = badge?.foregroundStyle(SystemColor.secondaryLabel) {
      if typeSize.isAccessibilitySize {
        VStack(alignment: .leading, spacing: 0) {
          HStack { Resolver(content) }
          badge
        }
      } else {
        HStack {
          HStack { Resolver(content) }.frame(maxWidth: .infinity, alignment: .leading)
          badge.layoutPriority(1)
        }
      }
    } else {
      HStack { Resolver(content) }
    }
  }
}

/// Insets a row's content, and centres it in the minimum height.
private struct ListRowLayout: Layout {
  let insets: EdgeInsets
  let minimumHeight: CGFloat
  /// A switch, a stepper or an icon is taller than a line of text, and yet leaves its row at the minimum height.
  let isSnug: Bool

  private func offer(_ width: CGFloat?) -> ProposedViewSize {
    ProposedViewSize(width: width.map { max(0, $0 - insets.width) }, height: nil)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let size = subviews[0].sizeThatFits(offer(proposal.width))
    let padded = size.height + insets.height
    let height = isSnug && size.height <= 35 ? min(padded, 22 + 2 * insets.top) : padded
    return CGSize(width: proposal.width ?? size.width + insets.width, height: max(height, minimumHeight))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let spot = CGPoint(x: bounds.minX + insets.leading, y: bounds.midY + (insets.top - insets.bottom) / 2)
    subviews[0].place(at: spot, anchor: .leading, proposal: offer(bounds.width))
  }
}

/// Tints a label's icon and centres it in a column, so that the titles of all rows line up.
struct ListLabelStyle: LabelStyle {
  struct IconMark: TraitKey {
    typealias Value = IconMark
  }

  func makeBody(configuration: Configuration) -> some View {
    readingEnvironment { environment in
      HStack(spacing: 12) {
        configuration.icon.imageScale(.large)
          .defaultForeground(environment[ListSettings.self].itemTint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(.tint))
          .frame(minWidth: environment.grownWithBody(28)).trait(IconMark.self, IconMark())
        configuration.title
      }
    }
  }
}

/// Unlike a free button's, a row's title stays at the leading edge when it wraps.
struct ListButtonStyle: PrimitiveButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label.defaultForeground(
      configuration.role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint))
  }
}

extension EnvironmentValues {
  /// Sets the style that a container gives to controls for which the user has set none.
  mutating func setBaseStyle<Configuration>(_ body: @escaping @MainActor (Configuration) -> some View) {
    self[StyleStack<Configuration>.self].styles.insert({ configuration, _ in body(configuration) }, at: 0)
  }

  mutating func replaceBaseStyle<Configuration>(_ body: @escaping @MainActor (Configuration) -> some View) {
    self[StyleStack<Configuration>.self].styles = Array(self[StyleStack<Configuration>.self].styles.dropFirst())
    setBaseStyle(body)
  }
}
