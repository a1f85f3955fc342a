extension Artwork {
  /// For a picture whose own size cannot be known.
  static let placeholderSize = CGSize(width: 48, height: 48)

  @MainActor init(
    _ found: Result<AssetImage, ProofsheetError>, named name: String, as view: Image,
    in context: _ViewContext
  ) {
    switch found {
    case .success(let image):
      let isTemplate = view.mode.map { $0 == .template } ?? image.isTemplate
      let slicing = view.isResizable ? view.slicing ?? image.slicing : nil
      self.init(size: image.size) { frame, paint in
        let bitmap = slicing.map { image.bitmap(sliced: $0, to: frame.size) } ?? image.bitmap
        let picture = DrawItem.image(bitmap, frame, smooth: view.isSmooth)
        guard isTemplate else { return [picture] }
        return [.group(.mask([picture]), [.fill(Path(frame), paint(frame))])]
      }
    case .failure(let problem):
      context.warn(problem.description)
      self.init(placeholder: name, in: context)
    }
  }

  @MainActor init(placeholder label: String, in context: _ViewContext) {
    let color = SystemColor.secondaryLabel.rgba(in: context.environment)
    let service = context.session.text
    self.init(size: Self.placeholderSize) { frame, _ in
      Placeholder.items(label, in: frame, color: color, service: service)
    }
  }
}

extension Symbol {
  /// In ems, on each side. It is about what Apple's own symbols have.
  private static let templateMargin: CGFloat = 0.09

  /// A custom symbol.
  init(_ template: AssetImage) {
    let ink = CGRect(origin: CGPoint(x: Self.templateMargin, y: Self.templateMargin), size: template.size)
    self.init(size: ink.insetBy(dx: -Self.templateMargin, dy: -Self.templateMargin).size, ink: ink) {
      toPicture, paint in
      let frame = ink.applying(toPicture)
      return [.group(.mask([.image(template.bitmap, frame)]), [.fill(Path(frame), paint)])]
    }
  }
}
