extension Artwork {
  @MainActor init(asset name: AssetName, mode: Image.TemplateRenderingMode?, in context: _ViewContext) {
    switch RunningApp.current.image(named: name, in: context.environment) {
    case .success(let image):
      let isTemplate = mode.map { $0 == .template } ?? image.isTemplate
      self.init(size: image.size) { frame, paint in
        isTemplate
          ? [.group(.mask([.image(image.bitmap, frame)]), [.fill(Path(frame), paint(frame))])]
          : [.image(image.bitmap, frame)]
      }
    case .failure(let problem):
      context.warn(problem.description)
      self.init(placeholder: name.name, in: context)
    }
  }

  @MainActor init(placeholder label: String, in context: _ViewContext) {
    let color = SystemColor.secondaryLabel.rgba(in: context.environment)
    let service = context.session.text
    self.init(size: CGSize(width: 48, height: 48)) { frame, _ in
      Placeholder.items(label, in: frame, color: color, service: service)
    }
  }
}
