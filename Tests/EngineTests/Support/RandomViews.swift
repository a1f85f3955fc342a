import Proofsheet

/// Makes the same view tree for the same seed.
@MainActor struct RandomViews {
  private var state: UInt64
  /// Lengths to use besides the ordinary ones.
  private let oddLengths: [CGFloat]

  init(seed: Int, oddLengths: [CGFloat] = []) {
    state = UInt64(seed)
    self.oddLengths = oddLengths
  }

  /// SplitMix64, because the standard library does not promise how it draws from a generator.
  mutating func number(below count: Int) -> Int {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return Int((bits ^ bits >> 31) % UInt64(count))
  }

  private mutating func pick<Value>(_ values: [Value]) -> Value { values[number(below: values.count)] }
  private mutating func length() -> CGFloat { pick([0, 3, 10, 25.5, 60, 140] + oddLengths) }
  private mutating func optionalLength() -> CGFloat? { number(below: 2) == 0 ? nil : length() }

  private mutating func alignment() -> Alignment {
    Alignment(
      horizontal: pick([.leading, .center, .trailing]),
      vertical: pick([.top, .center, .bottom, .firstTextBaseline, .lastTextBaseline]))
  }

  mutating func view(depth: Int) -> AnyView {
    var view = depth == 0 ? leaf() : container(depth: depth)
    for _ in 0..<number(below: 3) { view = modified(view) }
    return view
  }

  private mutating func leaf() -> AnyView {
    switch number(below: 8) {
    case 0: AnyView(Color.red)
    case 1: AnyView(Circle())
    case 2: AnyView(Spacer(minLength: optionalLength()))
    case 3: AnyView(Divider())
    case 4: AnyView(Image(systemName: "star"))
    case 5: AnyView(Box("box", length(), length()))
    default: AnyView(Text(pick(["", "Hi", "A few words that wrap", "Two\nlines"])).lineLimit(pick([nil, 1, 2])))
    }
  }

  private mutating func container(depth: Int) -> AnyView {
    let views = (0...number(below: 3)).map { _ in view(depth: number(below: depth)) }
    let children = ForEach(views.indices, id: \.self) { views[$0] }
    let alignment = alignment()
    let gap = optionalLength()
    switch number(below: 12) {
    case 0, 1: return AnyView(HStack(alignment: alignment.vertical, spacing: gap) { children })
    case 2, 3: return AnyView(VStack(alignment: alignment.horizontal, spacing: gap) { children })
    case 4: return AnyView(ZStack(alignment: alignment) { children })
    case 5: return AnyView(ViewThatFits { children })
    case 6: return AnyView(ScrollView(pick([.horizontal, .vertical, [.horizontal, .vertical]])) { children })
    case 7: return AnyView(FlowLayout { children })
    case 8: return AnyView(GeometryReader { _ in children })
    case 9: return AnyView(LazyVStack(alignment: alignment.horizontal, spacing: gap) { children })
    case 10:
      let size: GridItem.Size = pick([.adaptive(minimum: length()), .fixed(length()), .flexible(maximum: length())])
      return AnyView(LazyVGrid(columns: [GridItem(size, spacing: gap), GridItem()], spacing: gap) { children })
    default:
      let last = leaf()
      let span = 1 + number(below: 3)
      return AnyView(
        Grid(alignment: alignment, horizontalSpacing: gap) {
          GridRow { children }
          GridRow { last.gridCellColumns(span) }
        })
    }
  }

  private mutating func modified(_ view: AnyView) -> AnyView {
    let length = length()
    let alignment = alignment()
    switch number(below: 12) {
    case 0: return AnyView(view.padding(pick([.all, .leading, .top]), length))
    case 1: return AnyView(view.frame(width: optionalLength(), height: optionalLength(), alignment: alignment))
    case 2: return AnyView(view.frame(minWidth: length, maxWidth: .infinity, alignment: alignment))
    case 3: return AnyView(view.frame(idealWidth: optionalLength(), maxHeight: length, alignment: alignment))
    case 4: return AnyView(view.fixedSize(horizontal: pick([false, true]), vertical: pick([false, true])))
    case 5: return AnyView(view.layoutPriority(length - 10))
    case 6: return AnyView(view.aspectRatio(optionalLength().map { $0 / 20 }, contentMode: pick([.fit, .fill])))
    case 7: return AnyView(view.overlay(leaf(), alignment: alignment))
    case 8: return AnyView(view.offset(x: length, y: 3))
    case 9: return AnyView(view.position(x: length, y: 20))
    case 10: return AnyView(view.alignmentGuide(alignment.horizontal) { $0.width / 4 + length })
    default:
      let bar = leaf()
      return AnyView(view.safeAreaInset(edge: pick([HorizontalEdge.leading, .trailing]), spacing: length) { bar })
    }
  }
}
