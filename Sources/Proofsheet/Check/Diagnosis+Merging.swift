import SwiftUI

extension Diagnosis {
  /// Joins the findings of several rows: one for each cause, errors first and then in source order.
  package static func merged(_ findings: [Diagnosis]) -> [Diagnosis] {
    let byCause = Dictionary(grouping: findings, by: \.cause)
    return byCause.values.compactMap(merged(ofOneCause:)).sorted { $0.comesBefore($1) }
  }

  /// One for each cause in several previews' merged findings. It is the worst, and names the other previews.
  package static func merged(acrossPreviews findings: [Diagnosis]) -> [Diagnosis] {
    let byCause = Dictionary(grouping: findings, by: \.cause)
    return findings.map(\.cause).uniqued().compactMap { cause in
      let all = byCause[cause] ?? []
      guard var worst = all.max(by: { ($0.severity.rank, $0.kind.rank) < ($1.severity.rank, $1.kind.rank) }) else {
        return nil
      }
      let others = all.map(\.preview).filter { $0 != worst.preview }.uniqued()
      worst.otherPreviews = others.isEmpty ? nil : others
      return worst
    }
  }

  /// Notes one more cell in which it shows. The cells must be of one row, and come in its order.
  mutating func addPlace(_ variant: Variant) {
    var settings = variant.settings
    if let device = variant.device { settings.insert(device.identifier, at: 0) }
    if places.last?.settings != settings {
      places.append(Finding.Place(typeSizeIndex: variant.typeSize.rawValue, settings: settings, widths: []))
    }
    places[places.count - 1].add(width: variant.width)
  }

  /// Takes over the other's worst case, if that is worse.
  mutating func absorb(worstOf other: Diagnosis) {
    guard (other.severity.rank, other.amount) > (severity.rank, amount) else { return }
    severity = other.severity
    message = other.message
    hint = other.hint
    source = other.source
    amount = other.amount
    worst = other.worst
  }

  /// Only one kind is reported: the highest among the errors, or with none, among the warnings.
  private static func merged(ofOneCause findings: [Diagnosis]) -> Diagnosis? {
    let errors = findings.filter { $0.severity == .error }
    let gravest = errors.isEmpty ? findings : errors
    let kind = gravest.map(\.kind).max { $0.rank < $1.rank }
    let reported = findings.filter { $0.kind == kind }
    guard var result = reported.first else { return nil }
    result.places = reported.flatMap(\.places)
    for other in reported { result.absorb(worstOf: other) }
    return result
  }

  private func comesBefore(_ other: Diagnosis) -> Bool {
    guard severity == other.severity else { return severity == .error }
    return (source?.file ?? "", source?.line ?? 0, cause) < (
      other.source?.file ?? "", other.source?.line ?? 0, other.cause
    )
  }
}

extension Finding.Place {
  /// A width within a point of the last range extends it.
  fileprivate mutating func add(width: CGFloat) {
    if let last = widths.last, (0...1).contains(width - last.upperBound) {
      widths[widths.count - 1] = last.lowerBound...width
    } else {
      widths.append(width...width)
    }
  }
}
