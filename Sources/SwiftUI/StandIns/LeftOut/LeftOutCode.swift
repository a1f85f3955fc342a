// What the command writes in place of code that cannot be compiled here. Each reports a gap when it is run, so code that
// no preview reaches costs nothing. `label` names the missing thing in a placeholder. `using` takes the `$0` that
// the code had, without which its closure would have no parameter.

/// Stands for a view, a statement, or a value whose type nothing around it settles.
@discardableResult public func _standIn(
  _ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line
) -> _Missing<Void> {
  reportGap(gap, file: file, line: line)
  return _Missing(label: label)
}

/// Stands for a value of the type that its place asks for.
@_disfavoredOverload public func _standIn<Value>(
  _ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line
) -> Value {
  reportGap(gap, file: file, line: line)
  guard let value = BlankValue.make(Value.self) else { _stop(gap, file: file, line: line) }
  return value
}

/// Ends a preview that cannot go on without the code.
public func _stop(_ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line)
  -> Never
{
  reportGap(gap, file: file, line: line)
  BlankValue.stop()
}

/// Marks work for a thread or a run loop, which virtual time does not reach.
@discardableResult public func _later<Work>(_ work: Work, file: String = #filePath, line: Int = #line) -> Work {
  reportGap(
    "Work that is started here is outside virtual time, so the picture may not show what it does.", kind: .gap,
    file: file, line: line)
  return work
}

/// Stands for an action that is compiled only once a run reaches it.
public func _unbuilt(_ key: String, file: String = #filePath, line: Int = #line) {
  guard !RunningApp.current.requestCode(key) else { return }
  reportGap("This code could not be added to the build, so it is left out.", file: file, line: line)
}

/// The same for the content of a sheet, a menu or a link.
@MainActor public func _unbuiltView(_ key: String, file: String = #filePath, line: Int = #line) -> some View {
  Resolver { _, _ in _unbuilt(key, file: file, line: line) }
}

/// Stands for a container, and keeps its content.
@MainActor public func _unwrapped(
  _ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line,
  @ViewBuilder content: () -> some View
) -> some View {
  reportGap(gap, kind: .gap, file: file, line: line)
  return VStack(content: content)
}

extension View {
  /// Stands for a modifier.
  nonisolated public func _skipping(
    _ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line
  )
    -> Self
  {
    reportGap(gap, file: file, line: line)
    return self
  }
}

private func reportGap(_ message: String, kind: Warning.Kind = .leftOutCode, file: String, line: Int) {
  RunningApp.current.report(Warning(message, at: SourceLine(file: file, line: line), kind: kind))
}
