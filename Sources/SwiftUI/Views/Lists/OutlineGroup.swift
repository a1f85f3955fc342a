/// The top level of a tree. Its branches are closed, as they are at first on iOS.
/// - Support: approximate
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Row: View>: _Container {
  public var _resolver: AnyView

  private init(
    elements: [Data.Element], id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    content: @escaping (Data.Element) -> Row
  ) {
    _resolver = AnyView(
      ForEach(elements, id: id) { element in
        if element[keyPath: children] == nil {
          content(element)
        } else {
          OutlineBranchRow(label: content(element))
        }
      })
  }

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(elements: Array(data), id: id, children: children, content: content)
  }

  public init<Element>(
    _ root: Element, id: KeyPath<Element, ID>, children: KeyPath<Element, Data?>,
    @ViewBuilder content: @escaping (Element) -> Row
  ) where Element == Data.Element {
    self.init(elements: [root], id: id, children: children, content: content)
  }
}

extension OutlineGroup where Data.Element: Identifiable, ID == Data.Element.ID {
  public init(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(elements: Array(data), id: \.id, children: children, content: content)
  }

  public init<Element>(
    _ root: Element, children: KeyPath<Element, Data?>, @ViewBuilder content: @escaping (Element) -> Row
  ) where Element == Data.Element {
    self.init(elements: [root], id: \.id, children: children, content: content)
  }
}
