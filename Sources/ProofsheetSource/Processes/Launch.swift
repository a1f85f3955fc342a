import Foundation
import ProofsheetSupport

/// One call of `posix_spawn`, and the C values that it needs. The child's standard input is empty.
final class Launch {
  private let program: String
  /// These two end in a null pointer.
  private let arguments: [UnsafeMutablePointer<CChar>?]
  private let variables: [UnsafeMutablePointer<CChar>?]
  private var actions = posix_spawn_file_actions_t()

  init(_ command: [String], environment: [String: String]) {
    program = command[0]
    arguments = command.map { strdup($0) } + [nil]
    variables = environment.map { name, value in strdup("\(name)=\(value)") } + [nil]
    posix_spawn_file_actions_init(&actions)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
  }

  deinit {
    for pointer in arguments + variables { free(pointer) }
    posix_spawn_file_actions_destroy(&actions)
  }

  /// Gives the child a descriptor of ours under another number.
  func pass(_ descriptor: Int32, as number: Int32) { posix_spawn_file_actions_adddup2(&actions, descriptor, number) }

  /// Returns the child's id.
  func start() throws -> pid_t {
    var id: pid_t = 0
    let status = posix_spawn(&id, program, &actions, nil, arguments, variables)
    guard status == 0 else { throw ProofsheetError("Cannot start '\(program)': \(String(cString: strerror(status))).") }
    return id
  }
}
