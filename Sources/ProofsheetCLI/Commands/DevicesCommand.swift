import Proofsheet

enum DevicesCommand: Command {
  static let name = "devices"
  static let summary = "Lists the names that --devices takes"
  static let examples = ["devices"]
  static let options = [Option.json]

  static func run(_ arguments: Arguments) -> Status {
    Console.result(arguments.has("--json") ? JSON.document("devices", Device.all.map(json), gaps: []) : table)
    return .fine
  }

  private static var table: String {
    let heading = ["Name", "Points", "Scale", "Size classes", "Same screen"]
    return Console.table([heading] + DeviceModel.all.flatMap(rows(of:)))
  }

  /// The model's other names stand in its first row.
  private static func rows(of model: DeviceModel) -> [[String]] {
    var rows = model.devices.map { device in
      [
        device.identifier,
        "\(device.size.width.label) × \(device.size.height.label)",
        "\(device.scale.label)x",
        "\(device.sizeClass), \(device.verticalSizeClass)",
      ]
    }
    let otherNames = model.names.dropFirst().map(DeviceModel.slug)
    if !otherNames.isEmpty { rows[0].append(otherNames.joined(separator: ", ")) }
    return rows
  }

  private static func json(_ device: Device) -> String {
    let safeArea = JSON.object([
      "top": device.safeArea.top.label,
      "leading": device.safeArea.leading.label,
      "bottom": device.safeArea.bottom.label,
      "trailing": device.safeArea.trailing.label,
    ])
    return JSON.object([
      "id": JSON.string(device.identifier),
      "name": JSON.string(device.name),
      "width": JSON.number(device.size.width),
      "height": JSON.number(device.size.height),
      "scale": JSON.number(device.scale),
      "sizeClass": JSON.string("\(device.sizeClass)"),
      "verticalSizeClass": JSON.string("\(device.verticalSizeClass)"),
      "safeArea": safeArea,
    ])
  }
}
