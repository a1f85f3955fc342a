/// Toolbar items that stand on glass.
struct GlassItemFigures: Sendable {
  /// A circle's diameter, and a capsule's height.
  var length: CGFloat
  var lengthInBottomBar: CGFloat
  /// On each side of an item that has text.
  var textPadding: CGFloat
  /// The least on each side of any other.
  var symbolPadding: CGFloat
  /// Between two symbols in one capsule. Text brings its own padding.
  var symbolSpacing: CGFloat
  var prominentLabelColor: Color

  func length(in slot: ToolbarItemPlacement.Slot) -> CGFloat { slot == .bottom ? lengthInBottomBar : length }
}

/// How a toolbar item stands to the glass of its neighbours. Without this trait, it shares theirs.
enum GlassSharing: TraitKey {
  typealias Value = GlassSharing

  /// It has a capsule to itself.
  case alone
  /// The bar gives it no glass.
  case bare
  /// It only parts its neighbours, and is not shown.
  case gap
}

/// The items at one place in a bar, bare or on capsules of glass as the look has them.
struct BarItemRow: View {
  let items: [Node]
  let slot: ToolbarItemPlacement.Slot

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.items
      HStack(spacing: figures.spacing) {
        if let glass = figures.glass {
          let runs = runs
          ForEach(runs.indices, id: \.self) { index in view(of: runs[index], glass) }
        } else {
          Resolver(items)
        }
      }
    }
  }

  /// Neighbours that share a capsule, and each other item by itself.
  private var runs: [[Node]] {
    var runs: [[Node]] = []
    var isOpen = false
    for item in items {
      let sharing = item.glassSharing
      if sharing == nil, isOpen {
        runs[runs.count - 1].append(item)
      } else if sharing != .gap {
        runs.append([item])
      }
      isOpen = sharing == nil
    }
    return runs
  }

  @ViewBuilder private func view(of run: [Node], _ glass: GlassItemFigures) -> some View {
    if run[0].glassSharing == .bare {
      Resolver(run)
    } else {
      HStack(spacing: run.contains(where: \.hasText) ? 0 : glass.symbolSpacing) {
        ForEach(run.indices, id: \.self) { index in Resolver([run[index]]).paddedForGlass(glass, in: slot) }
      }
      .glassEffect(.regular, in: Capsule())
    }
  }
}

extension View {
  /// The room that an item takes on glass: a circle's for a symbol, and more for text.
  func paddedForGlass(_ glass: GlassItemFigures, in slot: ToolbarItemPlacement.Slot) -> some View {
    let length = glass.length(in: slot)
    return wrapping { item, _ in
      let padding = item.hasText ? glass.textPadding : glass.symbolPadding
      return LayoutNode(Padding(EdgeInsets(top: 0, leading: padding, bottom: 0, trailing: padding)), children: [item])
    }
    .frame(minWidth: length, minHeight: length)
  }
}

extension Node {
  var hasText: Bool { kind == .text || children.contains(where: \.hasText) }

  var isSpacer: Bool { kind == .spacer || primary?.isSpacer == true }

  /// The innermost trait counts, so that a gap stays one whatever is asked around it.
  private var askedGlassSharing: GlassSharing? { primary?.askedGlassSharing ?? carried(GlassSharing.self) }

  fileprivate var glassSharing: GlassSharing? {
    if let askedGlassSharing { return askedGlassSharing }
    if isSpacer { return .bare }
    return self[PlacementTrait.self]?.isEmphasized == true ? .alone : nil
  }
}
