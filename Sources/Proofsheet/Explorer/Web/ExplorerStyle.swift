/// The map, the cell, its gauge and the findings.
enum ExplorerStyle {
  static let source = #"""
    #explorer {
      display: grid; grid-template: "chooser layout" auto "notes layout" 1fr / clamp(400px, 44%, 660px) minmax(0, 1fr);
      gap: 32px 56px; align-items: start; margin: 28px 0 48px;
    }
    #explorer:not(.ready) { visibility: hidden; min-height: 100vh }
    #chooser { grid-area: chooser }
    #notes { grid-area: notes; display: grid; gap: 28px }
    /* The gauge's arrow reaches into the margin. */
    #layout { grid-area: layout; margin-right: max(0px, 34px - var(--margin)) }
    .fields { display: flex; flex-wrap: wrap; gap: 12px 20px; margin-top: 16px }
    #map[hidden] ~ .fields { margin-top: 0 }
    #widthField { flex: 1 1 150px }
    #width { flex: 1; min-width: 0 }

    #map { border-radius: 8px; cursor: crosshair; user-select: none; -webkit-user-select: none }
    #map svg { display: block; overflow: visible; font-size: 12px; font-variant-numeric: tabular-nums }
    #map text { dominant-baseline: central; fill: var(--quiet) }
    #map .width, #map .device, #map .family, #map .name { text-anchor: middle }
    #map .width { fill: var(--ink); font-weight: 500 }
    #map .family { font-weight: 600 }
    #map .chosen { fill: var(--ink); font-weight: 700 }
    #map .step, #map .name { fill: var(--text); stroke: var(--tint); stroke-width: 4; stroke-linejoin: round; paint-order: stroke }
    #map .step { font-weight: 500 }
    #map .name { font-size: 13px; font-weight: 600 }
    .tint { fill: var(--tint); shape-rendering: crispEdges }
    .hatching { fill: var(--fault) }
    .hairline { stroke: var(--hairline) }
    .tick { fill: none; stroke: var(--quiet); stroke-width: .75 }
    .stairs { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linecap: square }
    .marker { fill: var(--ink); stroke: var(--paper); stroke-width: 2 }
    .marker.faulty { fill: var(--fault) }
    .ghost { fill: none; stroke: var(--ink); stroke-width: 1.5 }
    #mapHelp { margin: 8px 0 0 46px }
    #legend { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 14px }
    #legend:empty { display: none }
    .chip {
      padding: 2px 10px; border-radius: 12px; font-size: 12.5px; font-style: normal; font-weight: 600;
      color: var(--text); background: var(--tint);
    }
    .key { display: flex; align-items: center; gap: 6px; margin-left: 6px; font-size: 12.5px; color: var(--quiet) }
    .swatch {
      flex: none; width: 20px; height: 15px; border: 1px solid var(--fault); border-radius: 4px;
      background: repeating-linear-gradient(135deg, var(--fault) 0 1.2px, transparent 1.2px 4.5px);
    }

    #cell { width: max(var(--full-width), min(100%, 240px)) }
    /* Its height is fixed, so that the cell stays still during a drag. */
    #caption {
      display: grid; grid-template: "size chip" 25px "facts facts" 20px / auto minmax(0, 1fr); align-items: center;
      column-gap: 12px; margin-bottom: 8px; white-space: nowrap;
    }
    #caption span, #caption .chip { overflow: hidden; text-overflow: ellipsis }
    #caption b { grid-area: size; font-size: 17px; font-variant-numeric: tabular-nums }
    #caption span { grid-area: facts; color: var(--quiet) }
    #caption .chip { grid-area: chip; justify-self: end; max-width: 100% }
    #holder { position: relative; width: var(--width) }
    #margin i { position: absolute; left: -11px; width: 4px; min-height: 4px; border-radius: 2px; background: var(--fault) }
    #stage { position: relative; border-radius: 10px; overflow: hidden; box-shadow: 0 0 0 1px var(--rule) }
    #picture svg { display: block; width: 100% }
    #overlay { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; fill: none }
    #overlay .outline { stroke: #3f7df2; stroke-width: .5 }
    #overlay .chosen { stroke: #3f7df2; fill: #3f7df226 }
    #overlay .fault { stroke: var(--fault); stroke-width: 1.5 }

    /* Under a cell that is taller than the window, the gauge stays in sight. */
    #under { position: sticky; bottom: 0; margin: 1px -12px 0; padding: 0 12px; text-align: right; background: var(--paper) }
    #gauge:not(:empty) { padding: 4px 0 6px }
    #gauge svg { display: block; overflow: visible }
    #gauge p { margin-top: 2px; color: var(--quiet); font-variant-numeric: tabular-nums }
    #gauge b { color: var(--text); font-weight: 600 }
    #gauge .solid { fill: var(--bar) }
    #gauge .spare { fill: var(--track) }
    #gauge .hollow { fill: none; stroke: var(--bar) }
    #gauge .stop { stroke: var(--bar); stroke-width: 2 }
    #gauge .edge { stroke: var(--ink) }
    #faults { color: var(--fault); font-weight: 500 }
    #faults:not(:empty), #inspected { padding: 4px 0 }

    #findings button {
      display: flex; gap: 10px; width: calc(100% + 20px); margin: 0 -10px; padding: 8px 10px; border: 0; border-radius: 8px;
      font: inherit; color: inherit; text-align: left; background: none; cursor: pointer; outline-offset: 0;
    }
    #findings button:hover { background: var(--well) }
    #findings .swatch { margin-top: 3px }
    #findings b { color: var(--fault); font-weight: 600 }
    #findings .none, #gaps li { padding: 4px 0 }
    #notes .note { margin-top: 6px }

    @media (max-width: 920px) {
      #explorer { grid-template: "chooser" "layout" "notes" / minmax(0, 1fr); gap: 26px; margin-top: 18px }
      /* The layout must be in sight of the map, and its chip names the arrangement. */
      #legend { display: none }
    }
    @media (max-width: 480px) {
      #explorer { gap: 18px }
      #mapHelp { margin-left: 0 }
      .fields { flex-wrap: nowrap; gap: 12px; margin-top: 12px }
      .fields .field { flex: none }
      #widthField { flex: 1 }
      #map:not([hidden]) ~ .fields span { position: absolute; clip-path: inset(50%) }
    }
    """#
}
