/// The gauge under a cell: how far its width is from the nearest breakpoint.
enum GaugeScript {
  static let source = #"""
    const regionAt = (row, width) => row.regions.findLast(region => region.from <= width) ?? row.regions[0];

    const gauge = {
      /** Pixels past the cell's edge that are true to scale. More is an arrow. */
      longestOverhang: 30,
      height: 16,
      barHeight: 6,

      /** `scale` is the cell's pixels to the point. */
      draw(data, row, width, scale) {
        const own = regionAt(row, width), ends = [own, row.regions[row.regions.indexOf(own) + 1]];
        const steps = ends.filter(region => region && region != row.regions[0] && !region.followsSizeClass);
        if (!steps.length) return gauge.cause(data, row, width);
        const step = least(steps, region => Math.abs(region.from - width)), arrangement = data.arrangements[step.arrangement];
        const distance = rounded(Math.abs(width - step.from)), fits = width >= step.from;
        const words = !fits ? `${distance} pt short` : distance ? `${distance} pt to spare` : "just fits";
        const isClose = step.isApproximate && distance <= step.from * data.textError;
        const doubt = isClose ? make("p", { class: "note" }, "Too close to call: iOS may show either") : "";
        return make("div", { style: colorsOf(arrangement) }, gauge.bar(width * scale, step.from * scale),
          make("p", {}, make("b", {}, `${arrangement.name} from ${startOf(step)}`), ` · ${words}`), doubt);
      },

      /** Where no width matters there is no bar. */
      cause(data, row, width) {
        if (data.arrangements.length < 2) return "";
        const region = regionAt(row, width), arrangement = data.arrangements[region.arrangement];
        const reach = row.regions.length == 1 ? "at every width" : "by size class";
        return make("p", { style: colorsOf(arrangement) }, make("b", {}, arrangement.name), ` ${reach}`);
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
