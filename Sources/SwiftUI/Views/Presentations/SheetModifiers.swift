/// - Support: inert
public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

/// - Support: approximate
extension View {
  private func presenting(
    _ kind: Presentation.Kind, isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, arrowEdge: Edge? = nil,
    content: @escaping () -> some View
  ) -> Resolver {
    presenting(
      Presentation(
        kind: kind, isPresented: isPresented, onDismiss: onDismiss, content: { AnyView(content()) },
        arrowEdge: arrowEdge))
  }

  private func presenting<Item: Identifiable>(
    _ kind: Presentation.Kind, item: Binding<Item?>, onDismiss: (() -> Void)? = nil, arrowEdge: Edge? = nil,
    content: @escaping (Item) -> some View
  ) -> Resolver {
    var presentation = Presentation(kind: kind, item: item)
    presentation.onDismiss = onDismiss
    presentation.arrowEdge = arrowEdge
    presentation.content = { item.wrappedValue.map { AnyView(content($0).id($0.id)) } }
    return presenting(presentation)
  }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.sheet, isPresented: isPresented, onDismiss: onDismiss, content: content)
  }

  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.sheet, item: item, onDismiss: onDismiss, content: content)
  }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.fullScreenCover, isPresented: isPresented, onDismiss: onDismiss, content: content)
  }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.fullScreenCover, item: item, onDismiss: onDismiss, content: content)
  }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.popover, isPresented: isPresented, arrowEdge: arrowEdge, content: content)
  }

  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.popover, item: item, arrowEdge: arrowEdge, content: content)
  }

  /// A column at regular width, and otherwise a sheet.
  public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View {
    let shown = isPresented.wrappedValue ? AnyView(content()) : nil
    return readingEnvironment { environment in
      if environment.horizontalSizeClass == .regular {
        withInspectorColumn(shown)
      } else {
        presenting(Presentation(kind: .inspector, isPresented: isPresented, content: { shown }))
      }
    }
  }
}

/// The system's file browser is not drawn, which is a gap while it is presented.
/// - Support: inert
extension View {
  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false) {
      result in
      switch result {
      case .success(let files): if let file = files.first { onCompletion(.success(file)) }
      case .failure(let error): onCompletion(.failure(error))
      }
    }
  }

  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    let fileImport = Presentation.FileImport(
      allowedTypes: allowedContentTypes, allowsSeveral: allowsMultipleSelection, onCompletion: onCompletion,
      onCancellation: onCancellation)
    return presenting(Presentation(kind: .fileImporter, isPresented: isPresented, fileImport: fileImport))
  }
}
