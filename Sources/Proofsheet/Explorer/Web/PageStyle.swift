import SwiftUI

/// Paper, ink, type and controls.
enum PageStyle {
  /// The sheet's own, so that it lies on the page without a seam.
  private static func themeColors(in appearance: ColorScheme) -> String {
    let colors: KeyValuePairs<String, Color> = [
      "paper": Theme.paper, "ink": Theme.ink, "quiet": Theme.quietInk, "rule": Theme.rule, "track": Theme.track,
      "fault": Theme.error, "caution": Theme.caution,
    ]
    return colors.map { name, color in "--\(name): \(color.hexCode(in: appearance));" }.joined(separator: " ")
  }

  static let source = #"""
    :root {
      \#(themeColors(in: .light))
      --card: #fff; --well: #eaeaef; --focus: #1c64e8; --hairline: #fff;
      --margin: clamp(20px, 4vw, 48px); --bar-height: 60px;
    }
    :root.dark {
      \#(themeColors(in: .dark))
      --card: #3a3c45; --well: #26282e; --focus: #7faefa; --hairline: #ffffff24;
      color-scheme: dark;
    }
    * { box-sizing: border-box }
    [hidden] { display: none !important }
    html {
      background: var(--paper); color: var(--ink); scroll-padding-top: calc(var(--bar-height) + 16px);
      font: 14px/1.45 Inter, system-ui, sans-serif; -webkit-font-smoothing: antialiased; scrollbar-gutter: stable;
    }
    body, h1, h2, h3, p, ul { margin: 0 }
    ul { list-style: none; padding: 0 }
    a { color: inherit; text-decoration: none }
    code, pre { font: 13px/1.5 ui-monospace, "SF Mono", "JetBrains Mono", Menlo, "DejaVu Sans Mono", monospace }
    :focus-visible { outline: 2px solid var(--focus); outline-offset: 3px }
    [tabindex="-1"]:focus { outline: none }

    main { max-width: 1600px; margin: 0 auto; padding: 32px var(--margin) 96px; overflow-wrap: anywhere }
    h1 { font-size: clamp(27px, 4vw, 34px); line-height: 1.2; letter-spacing: -.025em }
    h2 { font-size: 17px; letter-spacing: -.01em; border-top: 1.5px solid var(--ink); padding-top: 10px; margin-bottom: 8px }
    .heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 14px }
    .heading code { color: var(--quiet) }
    .sentence { font-size: 17px; min-height: 1.45em; margin-top: 6px; max-width: 62em }
    .note, small { font-size: 12.5px; color: var(--quiet) }
    .note code { font-size: 12px; white-space: nowrap }
    small { display: block; margin-top: 2px }

    .bar {
      position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: center; gap: 10px 20px;
      min-height: var(--bar-height); padding: 10px max(var(--margin), (100% - 1600px) / 2 + var(--margin));
      background: var(--paper); border-bottom: 1px solid var(--rule);
    }
    #settings { display: flex; flex-wrap: wrap; gap: 10px; margin-left: auto }
    .field { display: flex; align-items: center; gap: 8px; min-width: 0; color: var(--quiet); white-space: nowrap }
    input { accent-color: var(--ink) }
    select, input[type=search] {
      height: 32px; min-width: 0; max-width: 100%; padding: 0 10px; border: 0; border-radius: 8px;
      font: inherit; color: var(--ink); background: var(--well); appearance: none;
    }
    select {
      padding-right: 28px; font-weight: 500; cursor: pointer;
      background: linear-gradient(45deg, transparent 50%, var(--quiet) 50%) right 15px center / 5px 5px no-repeat,
        linear-gradient(-45deg, transparent 50%, var(--quiet) 50%) right 10px center / 5px 5px no-repeat, var(--well);
    }
    .segments { display: flex; padding: 2px; border-radius: 8px; background: var(--well) }
    .segments input { position: absolute; opacity: 0 }
    .segments span {
      display: block; padding: 0 12px; border-radius: 6px; line-height: 28px; font-weight: 500; color: var(--quiet);
      cursor: pointer;
    }
    .segments :checked + span { color: var(--ink); background: var(--card); box-shadow: 0 1px 2px #0002 }
    .segments :focus-visible + span { outline: 2px solid var(--focus); outline-offset: 1px }

    @media (max-width: 720px) {
      :root { --bar-height: 0px }
      .bar { position: static }
      main { padding-top: 22px }
      #settings { margin-left: 0 }
      .sentence { font-size: 15px }
    }
    @media (forced-colors: active) {
      .segments :checked + span { text-decoration: underline }
    }
    """#
}
