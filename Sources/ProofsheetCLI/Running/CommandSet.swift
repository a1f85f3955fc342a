import Proofsheet

/// A command as each input's options make it. Making them all at the start finds a bad option before anything compiles.
struct CommandSet<Kind: PreviewCommand> {
  /// The one for what concerns the whole run, such as its report.
  let main: Kind
  private var byOptions: [Arguments.Values: Kind] = [:]

  init(_ inputs: InputSet) throws {
    main = try Self.command(inputs.arguments, from: inputs.settings, given: inputs.given)
    byOptions[inputs.arguments.values] = main
    for file in inputs.files where byOptions[file.arguments.values] == nil {
      byOptions[file.arguments.values] = try Self.command(file.arguments, from: file.settings, given: inputs.given)
    }
  }

  /// The jobs into which a preview's work is split.
  func jobs(of preview: Job) -> [Job] { preview.parts(byOptions[preview.options]?.jobsPerPreview ?? 1) }

  /// A bad value that the command line does not have is put down to the settings.
  private static func command(_ arguments: Arguments, from settings: SettingsFile?, given: Arguments) throws -> Kind {
    do {
      _ = try arguments.timeLimit()
      return try Kind(arguments)
    } catch let error as ProofsheetError {
      guard let settings, arguments.values != given.values else { throw error }
      guard (try? given.matrix()) != nil else { throw error }
      _ = try given.timeLimit()
      guard (try? Kind(given)) != nil else { throw error }
      throw settings.problem(error.description)
    }
  }
}
