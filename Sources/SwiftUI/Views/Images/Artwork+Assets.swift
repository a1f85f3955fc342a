extension Artwork {
  /// For a picture whose own size cannot be known.
  static let placeholderSize = CGSize(width: 48, height: 48)

  @MainActor init(
    _ found: Result<AssetImage, ProofsheetError>, named name: String, mode: Image.TemplateRenderingMode?,
    in context: _ViewContext
  ) {
    switch found {
    case .success(let image):
      let isTemplate = mode.map { $0 == .template } ?? image.isTemplate
      self.init(size: image.size) { frame, paint in
        let picture = DrawItem.image(image.bitmap, frame)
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
