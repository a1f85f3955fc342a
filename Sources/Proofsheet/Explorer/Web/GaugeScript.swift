/// The gauge under a cell: how far its width is from the nearest breakpoint.
enum GaugeScript {
  static let source = #"""
    const gauge = {
      /** Pixels past the cell's edge that are true to scale. More is an arrow. */
      longestOverhang: 30,
      height: 16,
      barHeight: 6,

      /** `scale` is the cell's pixels to the point. */
      draw({ claim, note, caution, bar, colors }, scale) {
        return make("div", { style: colorsOf({ colors }) },
          bar ? gauge.bar(bar.edge * scale, bar.breakpoint * scale) : "",
          make("p", {}, make("b", {}, claim), note && ` · ${note}`),
          caution ? make("p", { class: "note" }, caution) : "");
      },

      bar(edge, breakpoint) {
        const { height, barHeight, longestOverhang } = gauge, y = (height - barHeight) / 2, middle = height / 2;
        const band = (from, to, name) => shape("rect", { x: from, y, width: to - from, height: barHeight, class: name });
        const tick = (x, name, reach) => shape("path", { d: `M${x} ${middle - reach}v${2 * reach}`, class: name });
        const arrowLength = 12, arrowStart = edge + longestOverhang - arrowLength;
        let parts;
        if (breakpoint <= edge) {
          parts = [band(0, edge, "spare"), band(0, breakpoint, "solid"), tick(breakpoint, "stop", barHeight)];
        } else if (breakpoint - edge <= longestOverhang) {
          parts = [band(0.5, edge, "hollow"), band(edge, breakpoint, "solid"), tick(breakpoint, "stop", barHeight)];
        } else {
          const head = `M${arrowStart} 1l${arrowLength} ${middle - 1}l${-arrowLength} ${middle - 1}z`;
          parts = [band(0.5, edge, "hollow"), band(edge, arrowStart, "solid"), shape("path", { d: head, class: "solid" })];
        }
        return shape("svg", { width: edge, height, "aria-hidden": true }, ...parts, tick(edge, "edge", middle));
      },
    };
    """#
}
