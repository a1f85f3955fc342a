import ProofsheetSupport
import SwiftOperators
import SwiftSyntax

/// A file on its way through the compiler, with what has been left out of it so far.
///
/// For each error, the smallest piece around it that can go is replaced. If the error comes back, so does the search, and
/// it takes the next larger piece.
struct RepairedFile {
  /// What came of one round of repairs.
  struct Progress {
    /// The bodies that must be checked again.
    var bodies: Set<Range<Int>>
    /// False if the next pass would fail in the same way.
    var madeChange: Bool
  }

  /// The repair that a fault asks for next.
  private struct Proposal {
    var fault: Fault
    var repair: Repair
    var cause: Cause

    /// One unknown name sets off errors all around it, so the surest and then the smallest come first.
    func precedes(_ other: Proposal) -> Bool {
      guard fault.isOfUnknownName == other.fault.isOfUnknownName else { return fault.isOfUnknownName }
      return repair.range.count < other.repair.range.count
    }
  }

  /// A body that still fails after so many passes goes as a whole. The compiler stops at the first error in a closure.
  private static let mostPassesPerView = 12
  /// Other code is seldom of any use with more holes than so many passes make.
  private static let mostPassesPerFunction = 3

  private let excerpt: Excerpt
  private let names: KnownNames
  private let blame: Blame
  private let causeWriter: CauseWriter
  private var edits = Edits()
  private var tried: Set<Repair.Key> = []
  private var causes: [(range: Range<Int>, cause: Cause)] = []
  /// How many passes have led to a repair in each member or top-level item.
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
    self.names = names
    blame = Blame(excerpt: excerpt, names: names)
    causeWriter = CauseWriter(names: names, missingModules: excerpt.missingModules)
    isTrusted = standsAlone
    repairWhatIsKnown()
    if isTrusted { patience = .more }
  }

  // MARK: Texts for the compiler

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

  // MARK: Errors for the user

  /// An error beside a repair may follow from it, so there only a slip in a name counts.
  func mistakes(among faults: [Fault], afterLosses: Bool) -> [CompileFailure.Mistake] {
    faults.compactMap { fault in
      guard let token = excerpt.tree.token(atOffset: fault.offset) else { return nil }
      guard let message = blame.mistake(fault, at: token) else { return nil }
      let mayBeConsequence = afterLosses || isBesideGap(fault, at: token, among: faults)
      guard !mayBeConsequence || isSlip(fault, message: message) else { return nil }
      return CompileFailure.Mistake(file: excerpt.source, offset: fault.offset, message: message)
    }
  }

  /// Whether its member has had a repair, or has an unknown name that may explain it.
  private func isBesideGap(_ fault: Fault, at token: TokenSyntax, among faults: [Fault]) -> Bool {
    let scope = scope(around: fault.offset)?.offsets ?? token.offsets
    if tried.contains(where: { scope.encloses($0.range) }) { return true }
    return !fault.isOfUnknownName && faults.contains { $0.isOfUnknownName && scope.contains($0.offset) }
  }

  /// A message that suggests another name ends in a question mark.
  private func isSlip(_ fault: Fault, message: String) -> Bool {
    guard let unknown = fault.unknownName else { return false }
    return message.hasSuffix("?") && !names.isDeclared(unknown.name)
  }

  /// Nil in a generated file, at which no message may point.
  func unmendable(_ fault: Fault) -> CompileFailure.Mistake? {
    guard excerpt.role != .foreign else { return nil }
    let message = "\(causeWriter.cause(of: fault).text), and it cannot be left out"
    return CompileFailure.Mistake(file: excerpt.source, offset: fault.offset, message: message)
  }

  // MARK: Repairs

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
    var faults: [Fault] = []
    // A name is judged once, at its first use.
    var mayBeMistake: [String: Bool] = [:]
    for finding in UnknownNames.findings(in: excerpt, names: names) {
      guard let unknown = finding.fault.unknownName else { continue }
      let verdict = mayBeMistake[unknown.name] ?? blame.mayBeMistake(unknown, at: finding.token)
      mayBeMistake[unknown.name] = verdict
      if !verdict { faults.append(finding.fault) }
    }
    faults += excerpt.cutBodies.map { Fault(offset: $0, message: "", foreseenCause: .tooFar) }
    if !faults.isEmpty { _ = repair(faults) }
    // No pass of the compiler has been spent yet.
    passCounts = [:]
  }

  /// An expression that only took too long first gets more patience.
  mutating func repair(_ faults: [Fault]) -> Progress {
    let tree = foldedTree ?? OperatorTable.standardOperators.foldAll(excerpt.tree) { _ in }
    foldedTree = tree
    let morePatience = morePatience
    var made = apply(faults, in: tree, mayWait: morePatience != nil)
    made += repairUses(ofVariablesMissingAfter: made, in: tree)

    let starts = made.map(\.range.lowerBound)
    for scope in Set(starts.compactMap { scope(around: $0)?.offsets }) { passCounts[scope, default: 0] += 1 }
    let touched = starts + faults.map(\.offset)
    var progress = Progress(bodies: Set(touched.compactMap(body)), madeChange: !made.isEmpty)

    guard faults.contains(where: \.isTooComplex) else { return progress }
    if morePatience == nil { hasWaitedInVain = true }
    if let morePatience, made.isEmpty {
      patience = morePatience
      progress.madeChange = true
    }
    return progress
  }

  /// The members of a missing value are missing too, and the compiler need not be asked about them.
  private mutating func repairUses(ofVariablesMissingAfter repairs: [Repair], in tree: Syntax) -> [Repair] {
    var made: [Repair] = []
    var latest = repairs
    while !latest.isEmpty {
      let uses = latest.compactMap(\.missingVariable).flatMap(\.memberUses)
      let compiled = uses.filter { !excerpt.edits.replaces($0.offset..<$0.offset + 1) }
      latest = apply(compiled, in: tree, mayWait: false)
      made += latest
    }
    return made
  }

  /// Returns the repairs that it made. With `mayWait`, no code is left out for being slow to compile.
  private mutating func apply(_ faults: [Fault], in tree: Syntax, mayWait: Bool) -> [Repair] {
    let proposals = faults.compactMap { proposal(for: $0, in: tree, mayWait: mayWait) }
    var accepted: [Proposal] = []
    for proposal in proposals.sorted(by: { $0.precedes($1) }) {
      let repair = proposal.repair
      guard !isEcho(proposal, of: accepted, in: tree), !edits.hides(repair.range) else { continue }
      guard tried.insert(repair.key).inserted else { continue }
      accepted.append(proposal)
      if repair.leavesOutCode { isTrusted = false }
      if repair.isOfDeclaration, !proposal.fault.isOfUnknownName { hasLostParts = true }
      edits.add(repair.edits)
      causes.append((repair.range, proposal.cause))
    }
    return accepted.map(\.repair)
  }

  /// Whether a fault may go away by itself: a repair lies inside its own, or an unknown name was in its statement.
  private func isEcho(_ proposal: Proposal, of accepted: [Proposal], in tree: Syntax) -> Bool {
    guard !proposal.fault.isOfUnknownName, !proposal.repair.isOfDeclaration else { return false }
    let statement = tree.token(atOffset: proposal.fault.offset)?.innermost(.codeBlockItem, .memberBlockItem)
    return accepted.contains { other in
      if proposal.repair.range.encloses(other.repair.range) { return true }
      return other.fault.isOfUnknownName && statement?.offsets.encloses(other.repair.range) == true
    }
  }

  /// The first repair that has not been tried, from the fault's token outwards.
  private func proposal(for fault: Fault, in tree: Syntax, mayWait: Bool) -> Proposal? {
    guard let token = tree.token(atOffset: fault.offset) else { return nil }
    // A use that is foreseen may be in code that has gone already.
    if fault.foreseenCause != nil, edits.replaces(token.offsets) { return nil }
    let wornOut = wornOutBody(around: fault.offset)
    let ownCause = fault.foreseenCause ?? causeWriter.cause(of: fault)
    for node in token.lineage {
      let range = node.offsets
      guard !edits.hides(range), !excerpt.edits.hides(range) else { continue }
      if let wornOut, !range.encloses(wornOut) { continue }
      let earlierCause = earlierCause(of: fault, inside: range)
      let cause = earlierCause ?? ownCause
      let site = RepairSite(node: node, token: token, fault: fault, cause: cause, names: names, planned: excerpt.edits)
      guard let repair = site.repairs.first(where: { !tried.contains($0.key) }) else { continue }
      let isOnlySlow = fault.isTooComplex && earlierCause == nil
      if mayWait, isOnlySlow, repair.leavesOutCode { return nil }
      return Proposal(fault: fault, repair: repair, cause: cause)
    }
    return nil
  }

  /// An error that a smaller repair has caused is still due to what was missing there.
  private func earlierCause(of fault: Fault, inside range: Range<Int>) -> Cause? {
    guard !fault.isOfUnknownName || fault.involvesStandIn else { return nil }
    return causes.last { range.encloses($0.range) && $0.cause.name != nil }?.cause
  }

  // MARK: Places

  /// The member or the top-level item that has the offset. A member of a type inside a body does not count.
  private func scope(around offset: Int) -> Syntax? {
    guard let token = excerpt.tree.token(atOffset: offset) else { return nil }
    let lineage = Array(token.lineage)
    let body = body(around: offset)
    let member = lineage.first { $0.is(MemberBlockItemSyntax.self) && $0.offsets.encloses(body ?? $0.offsets) }
    if let member { return member }
    return lineage.last { node in
      let isDeclaration = node.is(DeclSyntax.self) && !node.is(IfConfigDeclSyntax.self)
      return isDeclaration || node.isPreviewMacro
    }
  }

  /// The body at an offset, if it has had its share of passes.
  private func wornOutBody(around offset: Int) -> Range<Int>? {
    guard let body = body(around: offset), let scope = scope(around: offset) else { return nil }
    let declaration = scope.as(MemberBlockItemSyntax.self).map { Syntax($0.decl) } ?? scope
    return passCounts[scope.offsets, default: 0] >= Self.mostPasses(for: declaration) ? body : nil
  }

  /// What gives a value its start gets as many as a view, since it cannot do without its body.
  private static func mostPasses(for declaration: Syntax) -> Int {
    if declaration.makesViews || declaration.isPreviewMacro { return mostPassesPerView }
    let isStoredProperty = declaration.as(VariableDeclSyntax.self)?.isStored == true
    return isStoredProperty || declaration.is(InitializerDeclSyntax.self) ? mostPassesPerView : mostPassesPerFunction
  }

  private func body(around offset: Int) -> Range<Int>? { bodies.first { $0.contains(offset) } }
}

extension SyntaxProtocol {
  fileprivate func token(atOffset offset: Int) -> TokenSyntax? { token(at: AbsolutePosition(utf8Offset: offset)) }
}
