/// A page that a link or a modifier shows above its own.
struct Push {
  let view: AnyView
  /// Where it was written.
  let context: _ViewContext
  /// Tells it from another page at the same height in the stack.
  let key: Int
  let pop: () -> Void
  /// Called when a stack shows it.
  var onShown: () -> Void = {}
}

/// Gives the page for a value of the path. Nil for a value of another type.
struct ValueDestination {
  let view: @MainActor (AnyHashable) -> AnyView?
  let context: _ViewContext
}

/// What the links and rows of one page do.
struct PageLinks {
  /// Shows a value's page above this one.
  let open: (AnyHashable) -> Void
  /// The identity of the link whose own destination is shown.
  let activeLink: Binding<StableHash?>
  /// Goes on to a split view's next column, where only one is shown.
  let onSelection: () -> Void
}

/// Resolves the pages of one stack or split view, from the root up. It lives for one pass.
@MainActor final class Navigator {
  private let path: Binding<[AnyHashable]>
  /// The columns that a split view at compact width goes on to, and how many of them it has.
  private var laterColumns: ArraySlice<AnyView> = []
  private var reachedColumnCount = Binding.constant(0)
  private var destinations: [ValueDestination] = []
  private var shownValueCount = 0
  /// What the last page asked for.
  private var requests: BarRequests?

  /// Without a path, it keeps one of its own.
  init(path: Binding<[AnyHashable]>? = nil, laterColumns: [AnyView] = [], in context: _ViewContext) {
    self.path = path ?? context.stepState([])
    self.laterColumns = laterColumns[...]
    if !laterColumns.isEmpty { reachedColumnCount = context.entering(.chrome).stepState(0) }
  }

  /// A stack, of which the top page shows.
  static func stack(
    of root: some View, path: Binding<[AnyHashable]>? = nil, laterColumns: [AnyView] = [],
    pick: @escaping ([Node]) -> [Node] = { $0 }
  ) -> Resolver {
    Resolver { context, list in
      Navigator(path: path, laterColumns: laterColumns, in: context).pile(on: root, pick: pick)
        ._resolve(in: context, into: &list)
    }
  }

  /// One page of a split view. What it leads to is left for the last column.
  func column(of content: some View, pick: @escaping ([Node]) -> [Node] = { $0 }) -> Resolver {
    Resolver { [self] context, list in
      guard !context.skipsPreview(in: &list) else { return }
      list.nodes.append(page(of: content, pick: pick, in: context))
    }
  }

  /// The root and the pages above it. What an earlier column leads to takes the root's place.
  func pile(on root: some View, pick: @escaping ([Node]) -> [Node] = { $0 }) -> Resolver {
    Resolver { [self] context, list in
      guard !context.skipsPreview(in: &list) else { return }
      let replacement = nextPush(in: context).map { page(of: $0, height: 0, hasWayBack: false, in: context) }
      var pages = [replacement ?? page(of: root, pick: pick, in: context)]
      while let push = nextPush(in: context) {
        guard pages.count < Limits.nesting else { return context.session.fail(Self.endlessMessage) }
        pages.append(page(of: push, height: pages.count, hasWayBack: true, in: context))
      }
      let top = PageTransition.applied(to: pages.removeLast(), height: pages.count, in: context)
      list.nodes.append(
        pages.isEmpty ? top : context.around(top, isAlone: true).adopt(PileNode(top: top, beneath: pages)))
    }
  }

  private static let endlessMessage =
    "A navigation stack has more than \(Limits.nesting) pages. Look for a destination that always presents itself."

  private func page(of push: Push, height: Int, hasWayBack: Bool, in stack: _ViewContext) -> Node {
    var context = stack.entering(.layer(depth: stack.depth)).entering(.slot(height)).entering(.key(push.key))
    context.depth = max(context.depth, push.context.depth)
    context.source = push.context.source
    context.selectedPreview = nil
    context.environment.addModels(of: push.context.environment)
    context.environment[PresentationContext.self].dismiss = push.pop
    context.environment[SearchRequest.Inherited.self].request = nil
    push.onShown()
    let wayBack = WayBack(title: requests?.title, displayMode: requests?.displayMode, go: push.pop)
    return page(of: push.view, wayBack: hasWayBack ? wayBack : nil, in: context)
  }

  private func page(
    of content: some View, pick: ([Node]) -> [Node] = { $0 }, wayBack: WayBack? = nil, in context: _ViewContext
  ) -> Node {
    let nextColumnCount = laterColumns.isEmpty ? nil : laterColumns.startIndex + 1
    let links = PageLinks(
      open: { [path, shownValueCount] in path.wrappedValue = path.wrappedValue.prefix(shownValueCount) + [$0] },
      activeLink: context.entering(.container).stepState(nil),
      onSelection: { [reachedColumnCount] in
        if let nextColumnCount { reachedColumnCount.wrappedValue = nextColumnCount }
      })
    let page = NavigationPage(links: links, wayBack: wayBack, in: context.environment)
    let resolved = page.resolve(content, pick: pick, in: context)
    requests = resolved.requests
    destinations += resolved.requests.destinations
    return resolved.node
  }

  /// What the last page pushes itself, or else the path's next value, or else the next column.
  private func nextPush(in context: _ViewContext) -> Push? {
    guard let requests else { return nil }
    return requests.push ?? pushOfNextValue(in: context) ?? pushOfNextColumn(in: context)
  }

  private func pushOfNextValue(in context: _ViewContext) -> Push? {
    let index = shownValueCount
    guard let value = path.wrappedValue.dropFirst(index).first else { return nil }
    for destination in destinations {
      guard let view = destination.view(value) else { continue }
      shownValueCount += 1
      return Push(view: view, context: destination.context, key: value.hashValue) { [path] in
        path.wrappedValue = Array(path.wrappedValue.prefix(index))
      }
    }
    context.warn(
      "No '.navigationDestination' takes the path's \(type(of: value.base)), so the page before it is drawn.")
    return nil
  }

  private func pushOfNextColumn(in context: _ViewContext) -> Push? {
    let index = laterColumns.startIndex
    guard index < reachedColumnCount.wrappedValue, let column = laterColumns.popFirst() else { return nil }
    return Push(view: column, context: context, key: 0) { [reachedColumnCount] in
      reachedColumnCount.wrappedValue = index
    }
  }
}

extension View {
  /// Shows a page above this view's, if there is one. A page that no stack shows is a gap.
  func pushing(_ view: AnyView?, key: Int = 0, pop: @escaping () -> Void) -> Resolver {
    Resolver { context, list in
      var isShown = view == nil
      let requesting = requesting { bars, context in
        guard let view, bars.push == nil else { return }
        let key = context.identity.state.mixed(key).hashValue
        bars.push = Push(view: view, context: context, key: key, pop: pop) { isShown = true }
      }
      let source = context.source?.line
      let observer = Observer { [weak session = context.session] _ in
        guard !isShown else { return }
        session?.warn("A navigation destination is presented, but no stack around it shows it.", at: source)
      }
      requesting.traitOnFirst(Observer.self) { _ in observer }._resolve(in: context, into: &list)
    }
  }
}
