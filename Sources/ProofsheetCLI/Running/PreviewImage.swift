import Proofsheet

/// A library of compiled previews in memory, with static values of its own. Swift never unloads one.
struct PreviewImage {
  private let handle: UnsafeMutableRawPointer

  init(path: String) throws {
    guard let handle = dlopen(path, RTLD_NOW) else {
      let reason = dlerror().map { String(cString: $0).replacing(path + ": ", with: "") } ?? "no reason is known"
      throw ProofsheetError("The compiled previews cannot be loaded: \(reason).")
    }
    self.handle = handle
  }

  init(copying original: String) throws {
    let copy = "\(original).\(UUID().uuidString)"
    try FileManager.default.copyItem(atPath: original, toPath: copy)
    defer { unlink(copy) }
    try self.init(path: copy)
  }

  /// Calls a function without arguments, if the library has it.
  func call(_ symbol: String) {
    guard let address = dlsym(handle, symbol) else { return }
    unsafeBitCast(address, to: (@convention(c) () -> Void).self)()
  }
}
