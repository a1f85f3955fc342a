import Proofsheet

/// Fails once for each error that `proofsheet check` would find, and with `strict` for each warning too.
@MainActor public func assertSoundLayout(
  of view: @autoclosure @escaping @MainActor () -> some View,
  matrix: Matrix = Matrix(),
  ignoring ignored: Set<Finding.Kind> = [],
  minimumTarget: CGFloat = 24,
  strict: Bool = false,
  fileID: StaticString = #fileID,
  file: StaticString = #filePath,
  testName: String = #function,
  line: UInt = #line
) {
  let site = CallSite(fileID: fileID, file: file, line: line)
  site.reportingErrors {
    let proof = Proof(testName) { return view() }
    let options = CheckOptions(ignoring: ignored, minimumTarget: minimumTarget)
    let findings = try proof.check(matrix, options: options)
    for finding in findings where strict || finding.severity == .error { site.fail(finding.description) }
  }
}

/// The view laid out once, for assertions on geometry: `try layout(of: Card(), width: 320).view("Reset").isTruncated`.
@MainActor public func layout(
  of view: @autoclosure @escaping @MainActor () -> some View,
  width: CGFloat,
  height: CGFloat? = nil,
  typeSize: DynamicTypeSize = .large,
  testName: String = #function
) throws -> Cell {
  let proof = Proof(testName) { return view() }
  let matrix = Matrix(widths: [width], height: height, typeSizes: [typeSize])
  return try proof.cells(matrix)[0]
}

/// The view's breakpoints at one type size.
@MainActor public func breakpoints(
  of view: @autoclosure @escaping @MainActor () -> some View,
  widths: ClosedRange<CGFloat> = 320...1_366,
  typeSize: DynamicTypeSize = .large,
  testName: String = #function
) throws -> [Breakpoint] {
  let proof = Proof(testName) { return view() }
  let matrix = Matrix(widths: [widths.lowerBound, widths.upperBound], typeSizes: [typeSize])
  return try proof.breakpoints(matrix)
}

/// Fails once for each error that `proofsheet audit` would find, and with `strict` for each warning too.
@MainActor public func assertAccessible(
  _ view: @autoclosure @escaping @MainActor () -> some View,
  matrix: Matrix = Matrix(),
  ignoring ignored: Set<AuditFinding.Kind> = [],
  strict: Bool = false,
  fileID: StaticString = #fileID,
  file: StaticString = #filePath,
  testName: String = #function,
  line: UInt = #line
) {
  let site = CallSite(fileID: fileID, file: file, line: line)
  site.reportingErrors {
    let findings = try Proof(testName) { return view() }.audit(matrix, ignoring: ignored)
    for finding in findings where strict || finding.severity == .error { site.fail(finding.description) }
  }
}
