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
    let rows = DeviceModel.all.flatMap { model in
      model.devices.enumerated().map { index, device in
        let row = [
          device.identifier, "\(device.size.width.label) × \(device.size.height.label)", "\(device.scale.label)x",
          "\(device.sizeClass), \(device.verticalSizeClass)",
        ]
        return row
          + (index == 0 && model.names.count > 1
            ? [model.names.dropFirst().map(DeviceModel.slug).joined(separator: ", ")] : [])
      }
    }
    return Console.table([["Name", "Points", "Scale", "Size classes", "Same screen"]] + rows)
  }

  private static func json(_ device: Device) -> String {
    let insets = device.safeArea
    return JSON.object([
      "id": JSON.string(device.identifier), "name": JSON.string(device.name), "width": JSON.number(device.size.width),
      "height": JSON.number(device.size.height),
      "scale": JSON.number(device.scale), "sizeClass": "\"\(device.sizeClass)\"",
      "verticalSizeClass": "\"\(device.verticalSizeClass)\"",
      "safeArea": JSON.object([
        "top": insets.top.label, "leading": insets.leading.label, "bottom": insets.bottom.label,
        "trailing": insets.trailing.label,
      ]),
    ])
  }
}
