@_spi(Reflection) import Swift

/// Makes a value of almost any type, the user's own included, so that a model outlives a service that it never uses.
///
/// A structure or an object is filled field by field, with no initialiser run. A closure or a value of a protocol can
/// be stored and copied, and ends the preview when it is called. This relies on Swift's stable layout of those two.
package enum BlankValue {
  /// The last words of a preview that needed such a value. The command looks for them.
  package static let lastWords = "Fatal error: code that was left out is needed"
  /// Ends the search in a type that contains itself.
  private static let deepest = 6
  /// The words before the witness tables in the value of a protocol that structures may adopt: a buffer and a type.
  private static let containerWords = 4
  /// The same for a protocol that only classes may adopt: a reference.
  private static let referenceWords = 1
  /// The bits of a protocol's flags that count its witness tables.
  private static let tableCountMask: UInt32 = 0xFF_FFFF
  private static let word = MemoryLayout<Int>.size

  /// The standard library's own name for this option is a variable, which Swift 6 does not let us read.
  private static var ofClass: _EachFieldOptions { _EachFieldOptions(rawValue: 1) }

  private struct Box<Value> {
    var value: Value
  }

  static func make<Value>(_ type: Value.Type) -> Value? {
    let box = UnsafeMutablePointer<Box<Value>>.allocate(capacity: 1)
    defer { box.deallocate() }
    UnsafeMutableRawPointer(box).initializeMemory(as: UInt8.self, repeating: 0, count: MemoryLayout<Value>.size)
    return fillFields(of: Box<Value>.self, at: box, depth: 0) ? .some(box.move().value) : .none
  }

  static func stop() -> Never {
    FileHandle.standardError.write(Data((lastWords + "\n").utf8))
    _exit(1)
  }

  private static func fillFields(of type: Any.Type, at start: UnsafeMutableRawPointer, depth: Int) -> Bool {
    guard depth < deepest else { return false }
    return _forEachField(of: type, options: type is AnyClass ? ofClass : []) { _, offset, field, kind in
      func open<Field>(_ field: Field.Type) -> Bool { fill(field, kind: kind, at: start + offset, depth: depth) }
      return _openExistential(field, do: open)
    }
  }

  /// The memory is zero to begin with.
  private static func fill<Value>(
    _ type: Value.Type, kind: _MetadataKind, at place: UnsafeMutableRawPointer, depth: Int
  ) -> Bool {
    if let value = plain(type) {
      place.initializeMemory(as: Value.self, to: value)
      return true
    }
    // Zero is a value of any type without references, but for a type's own type and for `Never`.
    if _isPOD(type) { return kind != .metatype && kind != .existentialMetatype && type != Never.self }
    // Foundation's and the runtime's types have rules about their fields that cannot be known here.
    let isForeign = ["Foundation", "Swift.", "Dispatch."].contains(where: String(reflecting: type).hasPrefix)
    switch kind {
    case .struct, .tuple: return !isForeign && fillFields(of: type, at: place, depth: depth + 1)
    case .class: return !isForeign && fillObject(of: type, at: place, depth: depth + 1)
    case .existential: return fillProtocolValue(of: type, at: place)
    case .function:
      let ignoring: @convention(c) () -> Void = {}
      place.storeBytes(of: type == (() -> Void).self ? ignoring : stopping, as: (@convention(c) () -> Void).self)
      return true
    default: return false
    }
  }

  private static func plain<Value>(_ type: Value.Type) -> Value? {
    if let blankable = type as? any Blankable.Type { return blankable.blank as? Value }
    if let value = common(type) { return value as? Value }
    guard let iterable = type as? any CaseIterable.Type, let first = firstCase(of: iterable) else { return nil }
    return first as? Value
  }

  private static func firstCase(of type: (some CaseIterable).Type) -> Any? { type.allCases.first.map { $0 } }

  /// The object is never freed, since no `deinit` expects such fields.
  private static func fillObject(of type: Any.Type, at place: UnsafeMutableRawPointer, depth: Int) -> Bool {
    let headerSize = 2 * word
    var size = headerSize
    let isPlainClass = _forEachField(of: type, options: ofClass) { name, offset, field, _ in
      func measure<Field>(_ field: Field.Type) -> Int { MemoryLayout<Field>.size }
      size = max(size, offset + _openExistential(field, do: measure))
      return String(cString: name) != "$defaultActor"
    }
    guard isPlainClass, !(type is any Actor.Type) else { return false }
    let alignmentMask = headerSize - 1
    let object = allocateObject(type, size, alignmentMask)
    (object + headerSize).initializeMemory(as: UInt8.self, repeating: 0, count: size - headerSize)
    _ = Unmanaged<AnyObject>.fromOpaque(object).retain()
    place.storeBytes(of: object, as: UnsafeMutableRawPointer.self)
    return fillFields(of: type, at: object, depth: depth)
  }

  private static func fillProtocolValue<Value>(of type: Value.Type, at place: UnsafeMutableRawPointer) -> Bool {
    // The flags follow the kind in a protocol's metadata.
    let flags = unsafeBitCast(type as Any.Type, to: UnsafeRawPointer.self).load(fromByteOffset: word, as: UInt32.self)
    let wordCount = MemoryLayout<Value>.size / word
    let firstTable = wordCount - Int(flags & tableCountMask)
    switch firstTable {
    case containerWords: place.storeBytes(of: Void.self, toByteOffset: (firstTable - 1) * word, as: Any.Type.self)
    case referenceWords: place.initializeMemory(as: AnyObject.self, to: _Missing<Void>.blank)
    default: return false
    }
    for index in firstTable..<wordCount {
      place.storeBytes(of: stoppingTable, toByteOffset: index * word, as: Int.self)
    }
    return true
  }

  private static let stopping: @convention(c) () -> Void = { BlankValue.stop() }

  /// The address of a witness table that is longer than any protocol, and whose every entry stops.
  private static let stoppingTable: Int = {
    let length = 1_024
    let table = UnsafeMutablePointer<@convention(c) () -> Void>.allocate(capacity: length)
    table.initialize(repeating: stopping, count: length)
    return Int(bitPattern: table)
  }()

  private typealias Allocator = @convention(c) (UnsafeRawPointer, Int, Int) -> UnsafeMutableRawPointer

  private static func allocateObject(_ type: Any.Type, _ size: Int, _ alignmentMask: Int) -> UnsafeMutableRawPointer {
    let allocate = unsafeBitCast(dlsym(nil, "swift_allocObject"), to: Allocator.self)
    return allocate(unsafeBitCast(type, to: UnsafeRawPointer.self), size, alignmentMask)
  }
}
