struct DialogButtonFigures: Sendable {
  var font: Font
  var cancelFont: Font
  var color: Color
  var destructiveColor: Color
  var disabledColor: Color
  var leastHeight: CGFloat
  var padding: CGSize
  /// Nil where buttons are rows between hairlines.
  var capsule: (fill: Color, spacing: CGFloat, margin: CGFloat)?
}

/// The buttons and fields of an alert or a dialog. As on iOS, any other view among its actions is left out.
@MainActor struct DialogActions {
  /// The button that the system adds.
  enum Addition {
    /// Where there is no button; and Cancel where all are destructive.
    case ok
    /// Where none has that role.
    case cancel
  }

  private enum RoleTrait: TraitKey {
    typealias Value = ButtonRole
  }

  private(set) var fields: [Node] = []
  private(set) var others: [Node] = []
  private(set) var cancel: Node?

  init(_ actions: AnyView, card: DialogCardFigures, adding addition: Addition? = nil, in context: _ViewContext) {
    var inner = context.inside(axis: .vertical)
    inner.environment[StyleStack<PrimitiveButtonStyleConfiguration>.self].styles = []
    inner.environment.setBaseStyle { Self.button($0, card.buttons) }
    let styled = Self.stylingFields(in: actions.labelStyle(.titleOnly), card.buttons)
    for node in inner.entering(.slot(0)).nodes(of: styled) { sort(node) }

    let isAllDestructive = others.allSatisfy { $0[RoleTrait.self] == .destructive }
    guard let addition, cancel == nil, addition == .cancel || isAllDestructive else { return }
    let title = LocalizedStringKey._system(addition == .ok && others.isEmpty ? "OK" : "Cancel")
    cancel = inner.entering(.slot(1)).column(of: chrome { _, _ in Button(title, role: .cancel) {} })
  }

  var withoutCancel: DialogActions {
    var actions = self
    actions.cancel = nil
    return actions
  }

  private mutating func sort(_ node: Node) {
    let input = sequence(first: node, next: \.primary).lazy.compactMap(\.controlInput).first
    switch input {
    case .text: fields.append(node)
    case .press, .link, .share:
      if node[RoleTrait.self] == .cancel, cancel == nil { cancel = node } else { others.append(node) }
    default: for child in node.children { sort(child) }
    }
  }

  /// Where buttons are capsules, fields are too.
  @ViewBuilder private static func stylingFields(in actions: some View, _ figures: DialogButtonFigures) -> some View {
    if let capsule = figures.capsule {
      actions.pushingStyle(capsule) { (capsule, field: TextField<_StylePart>) in
        chrome { _, _ in
          FieldText(content: field.content)
            .padding(.horizontal, capsule.margin)
            .frame(minHeight: figures.leastHeight)
            .background(capsule.fill, in: Capsule())
        }
      }
    } else {
      actions.textFieldStyle(.roundedBorder)
    }
  }

  private static func button(_ button: PrimitiveButtonStyleConfiguration, _ figures: DialogButtonFigures) -> some View {
    chrome { _, environment in
      let activeColor = button.role == .destructive ? figures.destructiveColor : figures.color
      button.label
        .font(button.role == .cancel ? figures.cancelFont : figures.font)
        .foregroundStyle(environment.isEnabled ? activeColor : figures.disabledColor)
        .multilineTextAlignment(.center)
        .padding(.horizontal, figures.padding.width)
        .padding(.vertical, figures.padding.height)
        .frame(maxWidth: .infinity, minHeight: figures.leastHeight)
        .background { if let capsule = figures.capsule { Capsule().fill(capsule.fill) } }
        .wrapping { node, _ in TraitNode(RoleTrait.self, button.role, child: node) }
    }
  }
}
