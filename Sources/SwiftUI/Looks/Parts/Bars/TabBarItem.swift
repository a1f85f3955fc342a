struct TabBarItemFigures: Sendable {
  struct Arrangement: Sendable {
    var iconFont: Font
    var titleFont: Font
    var spacing: CGFloat
  }

  /// The icon is above the title.
  var stacked: Arrangement
  /// The icon is beside the title.
  var inline: Arrangement
  /// The most room that an icon takes.
  var iconBox: CGSize
  var stackedTitleHeight: CGFloat
  var stackedTopPadding: CGFloat
  var unselectedColor: Color
}

/// A tab's icon, title and badge.
struct TabBarItem: View {
  enum Form {
    case stacked, inline, icon
  }

  let entry: TabBarEntry
  let form: Form

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.tabItem
      parts(figures)
        .symbolVariant(.fill)
        .foregroundStyle(entry.isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(figures.unselectedColor))
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .tapping(entry)
    }
  }

  private func parts(_ figures: TabBarItemFigures) -> Resolver {
    Resolver { context, list in
      let arrangement = form == .inline ? figures.inline : figures.stacked
      let labelContext = context.entering(.chrome)
      let icon = Resolver(entry.firstPart(.image, font: arrangement.iconFont, in: labelContext.entering(.slot(0))))
      let title = Resolver(entry.firstPart(.text, font: arrangement.titleFont, in: labelContext.entering(.slot(1))))
      switch form {
      case .stacked: stacked(icon: icon, title: title, figures)._resolve(in: context, into: &list)
      case .inline: inline(icon: icon, title: title, figures)._resolve(in: context, into: &list)
      case .icon: boxed(icon, badge: entry.badge, figures)._resolve(in: context, into: &list)
      }
    }
  }

  private func inline(icon: Resolver, title: Resolver, _ figures: TabBarItemFigures) -> some View {
    HStack(spacing: figures.inline.spacing) {
      boxed(icon, badge: nil, figures)
      title
      entry.badge.map { TabBadge(text: $0) }
    }
  }

  private func stacked(icon: Resolver, title: Resolver, _ figures: TabBarItemFigures) -> some View {
    VStack(spacing: figures.stacked.spacing) {
      boxed(icon, badge: entry.badge, figures).frame(height: figures.iconBox.height)
      ZStack { title }.frame(height: figures.stackedTitleHeight)
    }
    .padding(.top, figures.stackedTopPadding)
  }

  private func boxed(_ icon: Resolver, badge: Text?, _ figures: TabBarItemFigures) -> some View {
    ZStack { icon }
      .frame(maxWidth: figures.iconBox.width, maxHeight: figures.iconBox.height)
      .fixedSize()
      .overlay(alignment: .topTrailing) { badge.map { TabBadge(text: $0) } }
  }
}
