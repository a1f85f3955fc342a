/// A sheet around its content.
struct SheetPanel: View {
  let content: Node
  let options: SheetOptions
  let placement: SheetPlacement

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.presentations.sheet
      let shape = shape(figures)
      let margin = placement.floating?.margin ?? 0
      filling(content)
        .safeAreaPadding(placement.margins)
        .background { options.background?.usersContent() }
        .overlay(alignment: .top) { if options.showsGrabber { grabber(figures.grabber) } }
        .clipShape(shape)
        .background { if options.background == nil { surface(in: shape, look) } }
        .scaleEffect(1 - 2 * margin / placement.frame.width, anchor: .bottom)
        .offset(y: -margin)
    }
  }

  private func shape(_ figures: SheetFigures) -> UnevenRoundedRectangle {
    let top = options.cornerRadius ?? figures.cornerRadius
    // The foot follows the screen's corners, which are square where it has no home indicator.
    let floatingFoot = placement.floating.map { placement.margins.bottom > 0 ? $0.footRadius : top }
    let foot = placement.isCentered ? top : floatingFoot ?? 0
    return UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: foot, bottomTrailingRadius: foot, topTrailingRadius: top)
  }

  @ViewBuilder private func surface(in shape: some Shape, _ look: Look) -> some View {
    if let floating = placement.floating {
      floating.surface.view(in: shape)
    } else {
      shape.fill(look.containers.bars.page.backgroundColor)
    }
  }

  private func grabber(_ figures: SheetFigures.Grabber) -> some View {
    Capsule().fill(figures.color).frame(width: figures.size.width, height: figures.size.height)
      .padding(.top, figures.topPadding)
  }
}

/// What fills the whole screen.
struct CoverPanel: View {
  let content: Node
  let margins: EdgeInsets
  let background: AnyView?

  var body: some View {
    chrome { look, _ in
      filling(content).safeAreaPadding(margins).background {
        if let background { background.usersContent() } else { look.containers.bars.page.backgroundColor }
      }
    }
  }
}

extension View {
  /// The view keeps its identity, whether there is a column or not.
  func withInspectorColumn(_ inspector: AnyView?) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard let inspector else { return }
      let main = context.column(Array(list.nodes[start...]))
      list.nodes.removeSubrange(start...)
      var inner = context.secondary
      inner.environment.horizontalSizeClass = .compact
      let column = inner.column(of: inspector)
      let columns = chrome { look, _ in
        let width = NavigationColumnWidth.asked(in: column) ?? look.containers.presentations.sheet.inspectorWidth
        HStack(spacing: 0) {
          filling(main)
          Divider().ignoresSafeArea()
          filling(column).frame(width: width)
        }
      }
      columns._resolve(in: context.secondary.entering(.chrome), into: &list)
    }
  }
}
