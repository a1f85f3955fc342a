import Glibc

// The hooks in this folder have the symbols of functions in the system's libraries. The loader looks in the executable
// first, so those libraries and users' code call the hooks. That is why none is called by its name, and none is private.

/// Where the system's own function with a symbol is.
func originalAddress(_ symbol: String) -> UnsafeMutableRawPointer {
  let nextLibrary = UnsafeMutableRawPointer(bitPattern: -1)
  guard let address = dlsym(nextLibrary, symbol) else { fatalError("The system has no function '\(symbol)'.") }
  return address
}

/// `Function` must be a C function's type.
func original<Function>(_ symbol: String) -> Function { unsafeBitCast(originalAddress(symbol), to: Function.self) }
