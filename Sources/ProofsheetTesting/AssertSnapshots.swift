import Proofsheet

/// Compares the view with its references under `__Snapshots__`, one for each cell of the matrix.
@MainActor public func assertSnapshots(
  of view: @autoclosure @escaping @MainActor () -> some View,
  widths: [CGFloat] = [],
  height: CGFloat? = nil,
  devices: [Device] = [],
  typeSizes: [DynamicTypeSize] = [],
  appearances: [ColorScheme] = [.light],
  directions: [LayoutDirection] = [],
  locales: [String] = ["en"],
  boldText: [Bool] = [false],
  named name: String? = nil,
  record: RecordMode? = nil,
  storage: SnapshotOptions.Storage = .both,
  precision: Double = 1,
  perceptualPrecision: Double = 1,
  fileID: StaticString = #fileID,
  file: StaticString = #filePath,
  testName: String = #function,
  line: UInt = #line
) {
  let matrix = Matrix(
    widths: widths, height: height, devices: devices, typeSizes: typeSizes, appearances: appearances,
    directions: directions, locales: locales, boldText: boldText)
  let options = SnapshotOptions(
    record: record, storage: storage, precision: precision, perceptualPrecision: perceptualPrecision)
  assertSnapshots(
    of: view(), matrix: matrix, named: name, options: options, fileID: fileID, file: file, testName: testName,
    line: line)
}

/// Compares the view as it is after some steps, such as `[.tap("Add")]`.
@MainActor public func assertSnapshots(
  of view: @autoclosure @escaping @MainActor () -> some View,
  after steps: [Matrix.Step],
  matrix: Matrix = Matrix(),
  named name: String? = nil,
  options: SnapshotOptions = SnapshotOptions(),
  fileID: StaticString = #fileID,
  file: StaticString = #filePath,
  testName: String = #function,
  line: UInt = #line
) {
  var matrix = matrix
  matrix.steps += steps
  assertSnapshots(
    of: view(), matrix: matrix, named: name, options: options, fileID: fileID, file: file, testName: testName,
    line: line)
}

/// `directory` takes the place of `__Snapshots__`.
@MainActor public func assertSnapshots(
  of view: @autoclosure @escaping @MainActor () -> some View,
  matrix: Matrix,
  named name: String? = nil,
  options: SnapshotOptions = SnapshotOptions(),
  directory: String? = nil,
  fileID: StaticString = #fileID,
  file: StaticString = #filePath,
  testName: String = #function,
  line: UInt = #line
) {
  let site = CallSite(fileID: fileID, file: file, line: line)
  site.reportingErrors {
    var proof = Proof(name ?? testName) { return view() }
    proof.fileStem = FileName.stem(for: testName)
    if let name { proof.fileStem += "." + FileName.stem(for: name) }
    var options = options
    options.record = options.record ?? SnapshotsTrait.record
    let places = ReferencePlaces(sourceFile: file.description, root: directory)
    let store = try SnapshotStore(places, for: .test, options: options)
    UnusedReferences.watch(places.plainFolder)
    for result in try store.verify(proof, matrix: matrix, owner: "\(file):\(line)") {
      if let failure = result.failure { site.fail(failure, attaching: result.figure) }
    }
  }
}
