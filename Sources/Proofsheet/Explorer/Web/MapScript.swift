/// The map: widths across, type sizes down.
enum MapScript {
  static let source = #"""
    /** The colours of an arrangement, as the variables that the styles read. */
    function colorsOf({ colors }) {
      const [tint, bar, text] = document.documentElement.className == "dark" ? colors.dark : colors.light;
      return `--tint:${tint};--bar:${bar};--text:${text}`;
    }

    /** Keeps the room that labels have taken, so that none covers another. */
    class LabelRoom {
      static ruler = make("canvas").getContext("2d");
      static gap = 5;
      taken = [];

      static widthOf(text, style = "500 12px") {
        LabelRoom.ruler.font = `${style} ${getComputedStyle(document.body).fontFamily}`;
        return LabelRoom.ruler.measureText(text).width;
      }

      take(line, left, right) {
        const isClear = other => other.line != line || other.right + LabelRoom.gap < left || right + LabelRoom.gap < other.left;
        if (!this.taken.every(isClear)) return false;
        this.taken.push({ line, left, right });
        return true;
      }
    }

    class WidthMap {
      static left = 46;
      static top = 54;
      static corner = 8;
      static rowHeights = { wide: 27, narrow: 20, few: 40 };
      static narrowestWide = 420;
      /** The share of the axis for the widths past `detailedUpTo`, where nothing changes. */
      static tailShare = 0.13;
      static marginBeforeFirstWidth = 16;
      static labelInset = 5;
      static markerRadius = 7;

      constructor(data, width) {
        const { wide, narrow, few } = WidthMap.rowHeights;
        this.data = data;
        this.right = width;
        this.rowHeight = data.rows.length < 4 ? few : width < WidthMap.narrowestWide ? narrow : wide;
        this.bottom = this.y(data.rows.length);
        this.room = new LabelRoom();
        this.marker = shape("circle", { r: WidthMap.markerRadius, class: "marker" });
        this.ghost = shape("circle", { r: WidthMap.markerRadius - 1, class: "ghost", visibility: "hidden" });
        this.rowLabels = data.rows.map((row, index) =>
          shape("text", { x: 0, y: this.y(index + 0.5), class: "size" }, row.label));
        const plot = shape("g", { "clip-path": "url(#plot)" },
          ...this.tints(), ...this.hairlines(), ...this.hatches(), shape("path", { d: this.staircase(), class: "stairs" }));
        this.element = shape("svg", { width, height: this.bottom, "aria-hidden": true },
          this.definitions(), plot, ...this.rowLabels, ...this.ticks(), ...this.brackets(),
          ...this.stepLabels(), ...this.names(), this.ghost, this.marker);
      }

      y(row) { return WidthMap.top + row * this.rowHeight; }

      x(width) {
        const { widths: [first, last], detailedUpTo } = this.data, start = first - WidthMap.marginBeforeFirstWidth;
        const detailedShare = detailedUpTo < last ? 1 - WidthMap.tailShare : 1;
        const share = width <= detailedUpTo
          ? detailedShare * (width - start) / (detailedUpTo - start)
          : detailedShare + WidthMap.tailShare * (width - detailedUpTo) / (last - detailedUpTo);
        // The widest layout's marker stays on the map.
        return WidthMap.left + share * (this.right - WidthMap.left - 2 * WidthMap.markerRadius);
      }

      /** A range that reaches an end of the widths runs to the edge of the map. */
      span({ from, to }) {
        const [first, last] = this.data.widths;
        return [from <= first ? WidthMap.left : this.x(from), to >= last ? this.right : this.x(to + 1)];
      }

      /** The row and the stop under a pointer. The stop is in the region that was hit, wherever that has one. */
      hit({ clientX, clientY }) {
        const box = this.element.getBoundingClientRect(), x = clientX - box.left;
        const rowIndex = clamp(Math.floor((clientY - box.top - WidthMap.top) / this.rowHeight), 0, this.data.rows.length - 1);
        const row = this.data.rows[rowIndex];
        const region = row.regions.findLast(region => this.span(region)[0] <= x) ?? row.regions[0];
        const inside = row.stops.filter(width => width >= region.from && width < region.to + 1);
        return { rowIndex, width: least(inside.length ? inside : row.stops, width => Math.abs(this.x(width) - x)) };
      }

      mark(rowIndex, width, isFaulty) {
        filled(this.marker, { cx: this.x(width), cy: this.y(rowIndex + 0.5), class: isFaulty ? "marker faulty" : "marker" }, []);
        this.rowLabels.forEach((label, index) => label.classList.toggle("chosen", index == rowIndex));
        this.hint(null);
      }

      hint(place) {
        const position = place ? { cx: this.x(place.width), cy: this.y(place.rowIndex + 0.5) } : {};
        filled(this.ghost, { ...position, visibility: place ? "visible" : "hidden" }, []);
      }

      definitions() {
        const { left, top, corner } = WidthMap;
        const plot = shape("rect", { x: left, y: top, width: this.right - left, height: this.bottom - top, rx: corner });
        const tile = { id: "hatch", width: 5, height: 5, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
        return shape("defs", {}, shape("clipPath", { id: "plot" }, plot),
          shape("pattern", tile, shape("rect", { width: 1.3, height: 5, class: "hatching" })));
      }

      band(rowIndex, range, attributes) {
        const [left, right] = this.span(range);
        return shape("rect", { x: left, y: this.y(rowIndex), width: right - left, height: this.rowHeight, ...attributes });
      }

      colors(region) { return colorsOf(this.data.arrangements[region.arrangement]); }

      tints() {
        return this.data.rows.flatMap((row, index) =>
          row.regions.map(region => this.band(index, region, { class: "tint", style: this.colors(region) })));
      }

      hatches() {
        return this.data.rows.flatMap((row, index) =>
          row.faults.map(range => this.band(index, range, { class: "hatch", fill: "url(#hatch)" })));
      }

      hairlines() {
        return this.data.landmarks.map(({ width }) =>
          shape("path", { d: `M${this.x(width)} ${WidthMap.top}V${this.bottom}`, class: "hairline" }));
      }

      /** A riser at each breakpoint, and a tread wherever a row's arrangement differs from that above it. */
      staircase() {
        return this.data.rows.flatMap((row, index) => {
          const risers = row.regions.slice(1).map(region => `M${this.x(region.from)} ${this.y(index)}v${this.rowHeight}`);
          const treads = (this.data.rows[index - 1]?.regions ?? []).flatMap(above => row.regions.flatMap(below => {
            const shared = { from: Math.max(above.from, below.from), to: Math.min(above.to, below.to) };
            if (above.arrangement == below.arrangement || shared.from > shared.to) return [];
            const [left, right] = this.span(shared);
            return `M${left} ${this.y(index)}H${right}`;
          }));
          return [...risers, ...treads];
        }).join("");
      }

      /** The landmarks come in the order in which they win room. */
      ticks() {
        return this.data.landmarks.flatMap(({ width, shortName: name }) => {
          const x = this.x(width), top = WidthMap.top;
          const label = (text, kind, y) => {
            const half = LabelRoom.widthOf(text) / 2;
            const fits = x + half <= this.right && this.room.take(kind, x - half, x + half);
            return fits ? [shape("text", { x, y, class: kind }, text)] : [];
          };
          const tick = shape("path", { d: `M${x} ${top}v-4`, class: "tick" }), number = label(width, "width", top - 12);
          return [tick, ...number, ...(number.length ? label(name, "device", top - 26) : [])];
        });
      }

      brackets() {
        const overhang = 8, y = 15;
        return ["iPhone", "iPad"].flatMap(family => {
          const places = this.data.landmarks.filter(landmark => landmark.family == family).map(({ width }) => this.x(width));
          if (!places.length) return [];
          const left = Math.min(...places) - overhang, right = Math.max(...places) + overhang;
          return [
            shape("path", { d: `M${left} ${y + 4}V${y}H${right}v4`, class: "tick" }),
            shape("text", { x: (left + right) / 2, y: y - 9, class: "family" }, family),
          ];
        });
      }

      /** A number stands right of its riser. A row that repeats the one above leaves it out. */
      stepLabels() {
        return this.data.rows.flatMap((row, index) => row.regions.slice(1).flatMap(region => {
          const isRepeated = this.data.rows[index - 1]?.regions.some(above => above.from == region.from);
          const [left, right] = this.span(region), text = String(region.from);
          const start = left + WidthMap.labelInset, end = start + LabelRoom.widthOf(text);
          if (isRepeated || end > right || !this.room.take(index, start, end)) return [];
          return shape("text", { x: start, y: this.y(index + 0.5), class: "step", style: this.colors(region) }, text);
        }));
      }

      /** Each arrangement is named once, where it has most room and is nearest the middle of its rows. */
      names() {
        return this.data.arrangements.flatMap((arrangement, number) => {
          const places = this.data.rows.flatMap((row, index) => row.regions
            .filter(region => region.arrangement == number).map(region => ({ index, span: this.span(region) })));
          const middle = (places[0].index + places.at(-1).index) / 2;
          const merit = ({ index, span: [left, right] }) => right - left - this.rowHeight * Math.abs(index - middle);
          const half = LabelRoom.widthOf(arrangement.name, "600 13px") / 2;
          for (const { index, span: [left, right] } of places.sort((a, b) => merit(b) - merit(a))) {
            const x = (left + right) / 2;
            if (x - half < left || !this.room.take(index, x - half, x + half)) continue;
            return shape("text", { x, y: this.y(index + 0.5), class: "name", style: colorsOf(arrangement) }, arrangement.name);
          }
          return [];
        });
      }
    }
    """#
}
