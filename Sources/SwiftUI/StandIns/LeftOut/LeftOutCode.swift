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

/// Marks a task or a block for the main queue, neither of which runs before the picture is drawn.
@discardableResult public func _later<Work>(_ work: Work, file: String = #filePath, line: Int = #line) -> Work {
  reportGap(
    "Work that is started here does not run, so the picture shows the view before it.", kind: .gap, file: file,
    line: line)
  return work
}

/// Stands for the body of an `async` function or closure. The task that calls it has been reported, and waits for ever.
@_disfavoredOverload public func _suspend<Value>() async -> Value { await withUnsafeContinuation { _ in } }

/// The same, where nothing settles the type of the result.
public func _suspend() async { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }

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
