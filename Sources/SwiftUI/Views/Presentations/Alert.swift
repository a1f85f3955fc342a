/// - Support: approximate
public struct Alert {
  public struct Button {
    /// Nil for the system's word for cancelling.
    let label: Text?
    let role: ButtonRole?
    let action: (() -> Void)?

    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }

    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }

    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }

    public static func cancel(_ action: (() -> Void)? = {}) -> Button {
      Button(label: nil, role: .cancel, action: action)
    }
  }

  let title: Text
  let message: Text?
  /// Empty where the system supplies the only button.
  let buttons: [Button]

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    self.title = title
    self.message = message
    buttons = dismissButton.map { [$0] } ?? []
  }

  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    self.title = title
    self.message = message
    buttons = [primaryButton, secondaryButton]
  }

  fileprivate init(title: Text, message: Text?, buttons: [Button]) {
    self.title = title
    self.message = message
    self.buttons = buttons
  }
}

/// - Support: approximate
public struct ActionSheet {
  public typealias Button = Alert.Button

  let title: Text
  let message: Text?
  let buttons: [Button]

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    self.title = title
    self.message = message
    self.buttons = buttons
  }

  var parts: Alert { Alert(title: title, message: message, buttons: buttons) }
}

extension View {
  /// The closures run only while it is presented.
  func presenting(
    _ kind: Presentation.Kind, _ title: Text?, isPresented: Binding<Bool>, actions: () -> some View,
    message: () -> some View
  ) -> Resolver {
    var presentation = Presentation(kind: kind, isPresented: isPresented, title: title)
    if isPresented.wrappedValue {
      let actions = AnyView(actions())
      presentation.content = { actions }
      presentation.message = AnyView(message())
    }
    return presenting(presentation)
  }

  func presenting(_ kind: Presentation.Kind, isPresented: Binding<Bool>, of alert: Alert?) -> Resolver {
    let buttons = alert?.buttons ?? []
    let actions = ForEach(buttons.indices, id: \.self) { index in
      Button(role: buttons[index].role, action: { buttons[index].action?() }) {
        buttons[index].label ?? Text(._system("Cancel"))
      }
    }
    return presenting(kind, alert?.title, isPresented: isPresented, actions: { actions }, message: { alert?.message })
  }
}
