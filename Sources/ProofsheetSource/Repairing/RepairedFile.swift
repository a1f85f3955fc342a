import ProofsheetSupport
import SwiftOperators
import SwiftSyntax

/// A file on its way through the compiler, with what has been left out of it so far.
///
/// For each error, the smallest piece around it that can go is replaced. If the error comes back, so does the search, and
/// it takes the next larger piece.
struct RepairedFile {
  /// A body that still fails after so many passes goes as a whole. The compiler stops at the first error in a closure.
  private static let mostPassesPerView = 12
  /// Other code is seldom of any use with more holes than so many passes make.
  private static let mostPassesPerFunction = 3

  private let excerpt: Excerpt
  private let blame: Blame
  private var edits = Edits()
  private var tried: Set<Repair.Key> = []
  private var causes: [(range: Range<Int>, cause: Cause)] = []
  private var passCounts: [Range<Int>: Int] = [:]
  /// With its operators grouped, which only a file with errors needs.
  private var foldedTree: Syntax?
  /// Whether the file needs no other and has lost nothing. It is then likely to be right, and so may take its time.
  private var isTrusted: Bool
  /// Whether a declaration has lost a part for another reason than a missing name. Any error may follow from that.
  private(set) var hasLostParts = false
  private var patience = Patience.little
  /// Whether more patience has failed to help. The bodies that still fail are then given little.
  private var hasWaitedInVain = false

  init(_ excerpt: Excerpt, names: KnownNames, standsAlone: Bool = false) {
    self.excerpt = excerpt
    blame = Blame(excerpt: excerpt, names: names)
    isTrusted = standsAlone
    repairWhatIsKnown()
    if isTrusted { patience = .more }
  }

  var bodies: [Range<Int>] { excerpt.bodies }

  var whole: PassInput { input(Edits(), keepsLines: true) }

  /// Without its bodies, the text stays the same when one of them is edited.
  var skeleton: PassInput { input(stubs(apartFrom: []), keepsLines: false) }

  /// The skeleton with some of the bodies.
  func trial(of kept: Set<Range<Int>>) -> PassInput {
    var input = input(stubs(apartFrom: kept), keepsLines: false)
    if hasWaitedInVain { input.patience = .little }
    return input
  }

  private func stubs(apartFrom kept: Set<Range<Int>>) -> Edits {
    var stubs = Edits()
    for body in bodies where !kept.contains(body) { stubs.replace(body, with: "{ fatalError() }") }
    return stubs
  }

  private func input(_ last: Edits, keepsLines: Bool) -> PassInput {
    var all = excerpt.edits
    all.add(edits)
    all.add(last)
    let code = all.applied(to: excerpt.source.text, keepsLines: keepsLines)
    return PassInput(path: excerpt.source.path, header: excerpt.header, code: code, patience: patience)
  }

  /// Nil once more time has been tried, after which an expression that takes too long is left out.
  private var morePatience: Patience? {
    switch patience {
    case .little: .more
    case .more: isTrusted ? .all : nil
    case .all: nil
    }
  }

  /// Leaves out what needs no compiler to be found: names that exist nowhere, and bodies that are past the budget.
  private mutating func repairWhatIsKnown() {
    var verdicts: [String: Bool] = [:]
    let faults = UnknownNames.faults(in: excerpt, names: blame.names).filter { fault, token in
      guard let unknown = fault.unknownName else { return false }
      if verdicts[unknown.name] == nil { verdicts[unknown.name] = blame.mayBeMistake(unknown, at: token) }
      return verdicts[unknown.name] == false
    }
    let cuts = excerpt.cutBodies.map { offset in
      var fault = Fault(offset: offset, message: "")
      fault.foreseenCause = Cause(text: "This is too far from the preview, in so large a project, to be compiled")
      return fault
    }
    if !faults.isEmpty || !cuts.isEmpty { _ = repair(faults.map(\.fault) + cuts) }
    passCounts = [:]
  }

  /// An error beside a repair may follow from it, so there only a slip in a name counts.
  func mistakes(among faults: [Fault], afterLosses: Bool) -> [CompileFailure.Mistake] {
    faults.compactMap { fault in
      guard let token = token(at: fault.offset, in: Syntax(excerpt.tree)), let message = blame.mistake(fault, at: token)
      else { return nil }
      let scope = scope(around: fault.offset)?.offsets ?? token.offsets
      let followsRepair =
        afterLosses || tried.contains { scope.encloses($0.range) }
        || faults.contains { other in
          scope.contains(other.offset) && other.unknownName != nil && fault.unknownName == nil
        }
      let isSlip =
        fault.unknownName != nil && message.hasSuffix("?") && !blame.names.isDeclared(fault.unknownName?.name ?? "")
      return followsRepair && !isSlip
        ? nil : CompileFailure.Mistake(file: excerpt.source, offset: fault.offset, message: message)
    }
  }

  /// Nil in a generated file, at which no message may point.
  func unmendable(_ fault: Fault) -> CompileFailure.Mistake? {
    guard excerpt.role != .foreign else { return nil }
    let message = "\(blame.cause(of: fault)), and it cannot be left out"
    return CompileFailure.Mistake(file: excerpt.source, offset: fault.offset, message: message)
  }

  /// Returns the bodies that must be checked again. An expression that only took too long first gets more patience.
  mutating func repair(_ faults: [Fault]) -> (bodies: Set<Range<Int>>, madeChange: Bool) {
    let tree = foldedTree ?? OperatorTable.standardOperators.foldAll(excerpt.tree) { _ in }
    foldedTree = tree
    let more = morePatience
    var made = apply(faults, in: tree, mayWait: more != nil)
    // The members of a missing value are missing too, and the compiler need not be asked about them.
    var latest = made
    while !latest.isEmpty {
      let uses = latest.compactMap(\.missingVariable).flatMap { $0.memberUses }
      latest = apply(uses.filter { !excerpt.edits.replaces($0.offset..<$0.offset + 1) }, in: tree, mayWait: false)
      made += latest
    }
    let changed = Set((made.map(\.key.range.lowerBound) + faults.map(\.offset)).compactMap(body))
    for scope in Set(made.compactMap { scope(around: $0.key.range.lowerBound)?.offsets }) {
      passCounts[scope, default: 0] += 1
    }
    let isSlow = faults.contains(where: \.isTooComplex)
    if isSlow, more == nil { hasWaitedInVain = true }
    guard made.isEmpty, isSlow, let more else { return (changed, !made.isEmpty) }
    patience = more
    return (changed, true)
  }

  private mutating func apply(_ faults: [Fault], in tree: Syntax, mayWait: Bool) -> [Repair] {
    let proposals = faults.compactMap { fault in
      nextRepair(for: fault, in: tree, mayWait: mayWait).map { (fault: fault, repair: $0.repair, cause: $0.cause) }
    }
    // One unknown name sets off errors all around it, so the surest and smallest come first and silence their statements.
    func rank(_ fault: Fault, _ repair: Repair) -> (Int, Int) {
      (fault.unknownName == nil ? 1 : 0, repair.key.range.count)
    }
    var made: [(repair: Repair, isOfName: Bool)] = []
    for (fault, repair, cause) in proposals.sorted(by: { rank($0.fault, $0.repair) < rank($1.fault, $1.repair) }) {
      let statement = token(at: fault.offset, in: tree)?.lineage.first {
        $0.is(CodeBlockItemSyntax.self) || $0.is(MemberBlockItemSyntax.self)
      }
      let isEcho =
        fault.unknownName == nil && !repair.isOfDeclaration
        && made.contains { other, isOfName in
          repair.key.range.encloses(other.key.range) || isOfName && statement?.offsets.encloses(other.key.range) == true
        }
      guard !isEcho, !edits.hides(repair.key.range), tried.insert(repair.key).inserted else { continue }
      made.append((repair, fault.unknownName != nil))
      if repair.leavesOutCode { isTrusted = false }
      if repair.isOfDeclaration, fault.unknownName == nil { hasLostParts = true }
      edits.add(repair.edits)
      causes.append((repair.key.range, cause))
    }
    return made.map(\.repair)
  }

  private func nextRepair(for fault: Fault, in tree: Syntax, mayWait: Bool) -> (repair: Repair, cause: Cause)? {
    guard let token = token(at: fault.offset, in: tree) else { return nil }
    // A use that is foreseen may be in code that has gone already.
    if fault.foreseenCause != nil, edits.replaces(token.offsets) { return nil }
    let wornOut = wornOutBody(around: fault.offset)
    let own = fault.foreseenCause ?? Cause(text: blame.cause(of: fault), name: fault.unknownName?.name)
    for node in token.lineage {
      let range = node.offsets
      guard !edits.hides(range), !excerpt.edits.hides(range), range.encloses(wornOut ?? range) else { continue }
      // An error that a smaller repair has caused is still due to what was missing there.
      let earlier = causes.last {
        range.encloses($0.range) && $0.cause.name != nil && (fault.unknownName == nil || fault.involvesStandIn)
      }
      let cause = earlier?.cause ?? own
      let site = RepairSite(
        node: node, token: token, fault: fault, cause: cause, names: blame.names, planned: excerpt.edits)
      if let repair = site.repairs.first(where: { !tried.contains($0.key) }) {
        return fault.isTooComplex && mayWait && repair.leavesOutCode && earlier == nil ? nil : (repair, cause)
      }
    }
    return nil
  }

  /// The member or the top-level item that has the offset.
  private func scope(around offset: Int) -> Syntax? {
    let lineage = Array(token(at: offset, in: Syntax(excerpt.tree)).map { Array($0.lineage) } ?? [])
    let members = lineage.filter {
      $0.is(MemberBlockItemSyntax.self) && $0.offsets.encloses(body(around: offset) ?? $0.offsets)
    }
    return members.first
      ?? lineage.last { $0.is(DeclSyntax.self) && !$0.is(IfConfigDeclSyntax.self) || $0.isPreviewMacro }
  }

  /// The body at an offset, if it has had its share of passes. An initialiser cannot do without its body.
  private func wornOutBody(around offset: Int) -> Range<Int>? {
    guard let body = body(around: offset), let scope = scope(around: offset) else { return nil }
    let declaration = scope.as(MemberBlockItemSyntax.self).map { Syntax($0.decl) } ?? scope
    let isPrecious =
      declaration.makesViews || declaration.isPreviewMacro || declaration.is(InitializerDeclSyntax.self)
      || declaration.as(VariableDeclSyntax.self)?.isStored == true
    let allowance = isPrecious ? Self.mostPassesPerView : Self.mostPassesPerFunction
    return passCounts[scope.offsets, default: 0] >= allowance ? body : nil
  }

  private func body(around offset: Int) -> Range<Int>? { bodies.first { $0.contains(offset) } }

  private func token(at offset: Int, in tree: Syntax) -> TokenSyntax? {
    tree.token(at: AbsolutePosition(utf8Offset: offset))
  }
}
