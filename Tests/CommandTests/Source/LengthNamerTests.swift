import SwiftParser
import Testing

@testable import ProofsheetSource

struct LengthNamerTests {
  private func rewritten(_ code: String) -> String {
    LengthNamer(Parser.parse(source: code)).edits.applied(to: code).text
  }

  @Test(arguments: [
    ("v.padding(Gap.card)", #"v.padding(_named(Gap.card, "Gap.card", "padding"))"#),
    ("v.padding(edges, .wide)", #"v.padding(edges, _named(.wide, ".wide", "padding"))"#),
    ("v.padding(Gap.m.rawValue)", #"v.padding(_named(Gap.m.rawValue, "Gap.m", "padding"))"#),
    ("v.padding(.init(top: a, leading: 1))", #"v.padding(.init(top: _named(a, "a", "padding", "top"), leading: 1))"#),
    ("HStack(spacing: Self.gap) {}", #"HStack(spacing: _named(Self.gap, "gap", "HStack")) {}"#),
    ("Grid(verticalSpacing: a) {}", #"Grid(verticalSpacing: _named(a, "a", "Grid", "vertical")) {}"#),
    (
      "v.cornerRadius(on ? a : b)",
      #"v.cornerRadius(on ? _named(a, "a", "cornerRadius") : _named(b, "b", "cornerRadius"))"#
    ),
    (".rect(topLeadingRadius: a)", #".rect(topLeadingRadius: _named(a, "a", "rect", "topLeading"))"#),
    ("Spacer().frame(height: a)", #"Spacer().frame(height: _named(a, "a", "frame"))"#),
  ])
  func aConstantIsNamed(code: String, expected: String) { #expect(rewritten(code) == expected) }

  @Test(arguments: [
    "v.padding(16)", "v.padding(.horizontal)", "v.padding(Gap.m * 2)", "v.padding(gap())", "v.frame(height: a)",
    "text.padding(toLength: n, withPad: pad, startingAt: i)", "func card(_ inset: CGFloat) { padding(inset) }",
    "all.map { v.padding($0) }", "all.map { gap in v.padding(gap) }", "v.padding(on ? 1 : a + b)",
    "if case .padding(.large) = rule {}",
  ])
  func anythingElseStays(code: String) { #expect(rewritten(code) == code) }
}
