struct DialogCardFigures: Sendable {
  struct Header: Sendable {
    var alignment: HorizontalAlignment
    var titleFont: Font
    var titleColor: Color
    var messageFont: Font
    var messageColor: Color
    var insets: EdgeInsets
    /// Below a header that has only one of its texts.
    var bottomPaddingOfOneText: CGFloat
    var spacing: CGFloat
    var spacingAboveFields: CGFloat
  }

  var width: CGFloat
  var cornerRadius: CGFloat
  var surface: CardSurface
  var header: Header
  var buttons: DialogButtonFigures
  var hairlineColor: Color
}

struct ActionSheetFigures: Sendable {
  /// Its width is the most that the cards take.
  var card: DialogCardFigures
  /// To the screen's edges, and between the two cards.
  var margin: CGFloat
  var cancelColor: Color
}

/// The texts of an alert or a dialog, and its buttons below them.
struct DialogContent: View {
  let presentation: Presentation
  let actions: DialogActions
  let card: DialogCardFigures
  /// Whether two buttons stand side by side where they fit.
  var mayShareRow = false

  var body: some View {
    Resolver { context, list in
      let header = header(in: context.entering(.slot(0)))
      let capsule = card.buttons.capsule
      let content = VStack(spacing: 0) {
        Resolver(header.map { [$0] } ?? [])
        buttons(hasHeader: header != nil, hairline: context.environment.pixelLength)
          .padding(header == nil ? .all : [.horizontal, .bottom], capsule?.margin ?? 0)
      }
      content._resolve(in: context.entering(.slot(1)), into: &list)
    }
  }

  @ViewBuilder private var texts: some View {
    let figures = card.header
    if let title = presentation.title { title.font(figures.titleFont).foregroundStyle(figures.titleColor) }
    if let message = presentation.message { message.font(figures.messageFont).foregroundStyle(figures.messageColor) }
  }

  /// Nil if there is nothing to put in it.
  private func header(in context: _ViewContext) -> Node? {
    let figures = card.header
    let aligned = texts.multilineTextAlignment(figures.alignment == .center ? .center : .leading)
    let nodes = context.entering(.slot(0)).nodes(of: aligned.usersContent()).filter(\.hasWords)
    guard !nodes.isEmpty || !actions.fields.isEmpty else { return nil }
    var insets = figures.insets
    if nodes.count < 2 { insets.bottom = figures.bottomPaddingOfOneText }
    // Fields that are capsules line up with the buttons.
    let reach = card.buttons.capsule.map { insets.leading - $0.margin } ?? 0
    let stack = VStack(alignment: figures.alignment, spacing: figures.spacing) {
      Resolver(nodes)
      Resolver(Array(actions.fields.prefix(1))).padding(.top, figures.spacingAboveFields).padding(.horizontal, -reach)
      Resolver(Array(actions.fields.dropFirst())).padding(.horizontal, -reach)
    }
    let alignment = Alignment(horizontal: figures.alignment, vertical: .center)
    return context.entering(.slot(1)).column(of: stack.frame(maxWidth: .infinity, alignment: alignment).padding(insets))
  }

  /// Cancel comes first in a row, and last in a column.
  @ViewBuilder private func buttons(hasHeader: Bool, hairline: CGFloat) -> some View {
    let cancel = actions.cancel.map { [$0] } ?? []
    let spacing = card.buttons.capsule?.spacing ?? 0
    let hasLines = card.buttons.capsule == nil
    VStack(spacing: spacing) {
      if sharesRow(cancel + actions.others) {
        if hasLines, hasHeader { card.hairlineColor.frame(height: hairline) }
        HStack(spacing: spacing) { Resolver(cancel + actions.others) }
          .overlay { if hasLines { card.hairlineColor.frame(width: hairline) } }
      } else {
        let column = actions.others + cancel
        ForEach(column.indices, id: \.self) { index in
          if hasLines, hasHeader || index > 0 { card.hairlineColor.frame(height: hairline) }
          Resolver([column[index]])
        }
      }
    }
  }

  private func sharesRow(_ buttons: [Node]) -> Bool {
    let taken = card.buttons.capsule.map { 2 * $0.margin + $0.spacing } ?? 0
    let half = (card.width - taken) / 2
    return mayShareRow && buttons.count == 2 && buttons.allSatisfy { $0.size(for: .unspecified).width <= half }
  }
}

/// A dialog at the foot of a phone's screen: a card of actions, and one for Cancel.
struct ActionSheetCards: View {
  let presentation: Presentation
  let actions: DialogActions
  let figures: ActionSheetFigures

  var body: some View {
    VStack(spacing: figures.margin) {
      DialogContent(presentation: presentation, actions: actions.withoutCancel, card: figures.card)
        .onCard(figures.card.surface, cornerRadius: figures.card.cornerRadius)
      Resolver(actions.cancel.map { [$0] } ?? [])
        .background(figures.cancelColor, in: .rect(cornerRadius: figures.card.cornerRadius))
    }
  }
}

extension Node {
  fileprivate var hasWords: Bool {
    (self as? TextNode)?.string.isEmpty == false || children.contains(where: \.hasWords)
  }
}
