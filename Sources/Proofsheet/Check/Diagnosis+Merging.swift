import SwiftUI

extension Diagnosis {
  /// Joins the findings of several rows: one for each cause, errors first and then in source order.
  package static func merged(_ findings: [Diagnosis]) -> [Diagnosis] {
    let byCause = Dictionary(grouping: findings, by: \.cause)
    let all = byCause.values.compactMap(merged(ofOneCause:)).sorted { $0.comesBefore($1) }
    return withoutRepeats(all)
  }

  /// What squeezes a view may differ from cell to cell, so one mend can have several causes.
  private static func withoutRepeats(_ findings: [Diagnosis]) -> [Diagnosis] {
    let cut = Set(findings.filter { $0.kind == .truncated }.compactMap(\.victim))
    var kept: [Diagnosis] = []
    var indices: [[AnyHashable]: Int] = [:]
    for finding in findings {
      guard let victim = finding.victim, Examination.check.kinds.contains(finding.kind) else {
        kept.append(finding)
        continue
      }
      // A text that is cut has more than its broken word to mend.
      if finding.kind == .wordBroken, cut.contains(victim) { continue }
      let key: [AnyHashable] = [finding.kind, finding.source]
      if let index = indices[key] {
        kept[index].absorb(worstOf: finding)
        kept[index].addPlaces(of: finding)
      } else {
        indices[key] = kept.count
        kept.append(finding)
      }
    }
    return kept
  }

  private mutating func addPlaces(of other: Diagnosis) {
    for place in other.places {
      let row = places.firstIndex { $0.typeSizeIndex == place.typeSizeIndex && $0.settings == place.settings }
      if let row {
        places[row].add(widths: place.widths)
      } else {
        places.append(place)
      }
    }
    places.sort { $0.typeSizeIndex < $1.typeSizeIndex }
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
    guard (other.severity.rank, other.amount) > (severity.rank, amount + LayoutTrace.tolerance) else { return }
    severity = other.severity
    message = other.message
    hint = other.hint
    source = other.source
    victim = other.victim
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
  /// Ranges within a point of each other become one.
  fileprivate mutating func add(widths added: [ClosedRange<CGFloat>]) {
    let all = (widths + added).sorted { $0.lowerBound < $1.lowerBound }
    widths = []
    for range in all {
      if let last = widths.last, range.lowerBound - last.upperBound <= 1 {
        widths[widths.count - 1] = last.lowerBound...max(last.upperBound, range.upperBound)
      } else {
        widths.append(range)
      }
    }
  }

  /// A width within a point of the last range extends it.
  fileprivate mutating func add(width: CGFloat) {
    if let last = widths.last, (0...1).contains(width - last.upperBound) {
      widths[widths.count - 1] = last.lowerBound...width
    } else {
      widths.append(width...width)
    }
  }
}
