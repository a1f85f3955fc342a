/// Joins the map, the controls, the cell and the findings of one preview.
enum ExplorerScript {
  static let source = #"""
    const explorer = {
      /** The reader's wish. It outlasts a row that has no layout at that width. */
      wanted: { typeSize: "large", width: 402 },
      /** Counts the calls of `open`, so that a slow one gives way to a later one. */
      turn: 0,

      /** `delivery` is the data, or a promise of it. */
      async open(delivery, gaps) {
        const turn = ++explorer.turn, data = await delivery;
        const pack = await (data.unpacked ??= unpack(data.layouts));
        if (turn != explorer.turn) return;
        Object.assign(explorer, { data, pack });
        explorer.wanted = {
          typeSize: address.get("typeSize") ?? "large",
          width: Number(address.get("width")) || data.typicalWidth,
        };
        $("outlines").checked = address.get("outlines") == "true";
        $("sentence").textContent = data.sentence;
        $("typeSize").replaceChildren(...data.rows.map(row => new Option(row.title, row.typeSize)));
        $("legend").replaceChildren(...explorer.legend());
        $("findings").replaceChildren(...data.findings.map(explorer.finding));
        if (!data.findings.length) $("findings").append(make("li", { class: "none" }, "No faults were found."));
        if (data.isSampled) $("findings").append(make("li", { class: "none" }, "Only a sample of the widths was tried."));
        $("gapSection").hidden = !gaps.length;
        $("gaps").replaceChildren(...gaps.map(([place, message]) => make("li", {}, message, make("small", {}, place))));
        $("explorer").classList.add("ready");
        explorer.layOut();
      },

      close() {
        explorer.turn++;
        explorer.data = null;
        $("explorer").classList.remove("ready");
      },

      layOut() {
        const { data } = explorer;
        if (!data) return;
        const { spansWidths } = data;
        $("map").hidden = $("mapHelp").hidden = $("widthField").hidden = !spansWidths;
        const tail = data.detailedUpTo < data.widths[1] ? `, compressed past ${data.detailedUpTo}` : "";
        const doubt = data.isApproximate ? " Steps that follow text may be a little off iOS’s (≈)." : "";
        $("mapHelp").textContent = `Screen width in points${tail}.${doubt} Click, or use the arrow keys.`;
        explorer.map = spansWidths ? new WidthMap(data, $("map").clientWidth) : null;
        $("map").replaceChildren(explorer.map?.element ?? "");
        explorer.show();
      },

      choose(changes) {
        Object.assign(explorer.wanted, changes);
        address.set(explorer.wanted);
        explorer.show();
      },

      show() {
        const { data, pack, wanted } = explorer;
        const indexOf = typeSize => data.rows.findIndex(row => row.typeSize == typeSize);
        const rowIndex = [indexOf(wanted.typeSize), indexOf("large"), 0].find(index => index >= 0), row = data.rows[rowIndex];
        const width = least(row.stops, stop => Math.abs(stop - wanted.width)), stopIndex = row.stops.indexOf(width);
        const frame = pack.rows[rowIndex][stopIndex];
        Object.assign(explorer, { rowIndex, stopIndex });
        $("typeSize").value = row.typeSize;
        Object.assign($("width"), { max: row.stops.length - 1, value: stopIndex });
        $("width").setAttribute("aria-valuetext", `${width} points`);
        explorer.map?.mark(rowIndex, width, frame.faults.length > 0);
        const scale = stage.show(frame, pack.definitions, frame.gauge?.bar?.edge ?? 0, $("layout").clientWidth);
        $("caption").replaceChildren(...explorer.caption(row, width, frame, scale));
        $("gauge").replaceChildren(frame.gauge ? gauge.draw(frame.gauge, scale) : "");
      },

      caption(row, width, frame, scale) {
        const { data } = explorer;
        const isOwnSize = frame.hugsContent || !explorer.map;
        const size = isOwnSize ? `${frame.size.map(rounded).join(" × ")} pt` : `${width} pt`;
        const landmark = !isOwnSize && data.landmarks.find(landmark => landmark.width == width);
        const screen = frame.hugsContent ? `own size, offered ${width} pt` : frame.device ?? landmark?.name;
        const reduction = scale < 1 && `at ${Math.round(100 * scale)}%`;
        const facts = [row.label, screen, !isOwnSize && frame.sizeClass, reduction];
        const parts = [make("b", {}, size), " ", make("span", {}, facts.filter(Boolean).join(" · "))];
        if (!frame.chip) return parts;
        return [...parts, " ", make("i", { class: "chip", style: colorsOf(frame.chip) }, frame.chip.name)];
      },

      legend() {
        const { arrangements, rows } = explorer.data;
        const named = arrangements.length < 2 || !explorer.data.spansWidths ? [] : arrangements;
        const items = named.map(arrangement => make("li", { class: "chip", style: colorsOf(arrangement) }, arrangement.name));
        const isHatched = rows.some(row => row.faults.length);
        return isHatched ? [...items, make("li", { class: "key" }, make("i", { class: "swatch" }), "fault")] : items;
      },

      finding({ message, hint, reach, place, typeSize, width }) {
        const words = make("span", {}, make("b", {}, message), make("small", {}, [reach, place].filter(Boolean).join(" · ")),
          make("small", {}, hint));
        const button = make("button", { type: "button" }, make("i", { class: "swatch" }), words);
        button.onclick = () => {
          explorer.choose({ typeSize, width });
          $("caption").scrollIntoView({ block: "nearest" });
        };
        return make("li", {}, button);
      },

      /** Moves by rows and by stops, as far as the map goes. */
      move(down, across) {
        const { rows } = explorer.data, { stops } = rows[explorer.rowIndex];
        if (down) return explorer.choose({ typeSize: rows[clamp(explorer.rowIndex + down, 0, rows.length - 1)].typeSize });
        explorer.choose({ width: stops[clamp(explorer.stopIndex + across, 0, stops.length - 1)] });
      },

      point(event) {
        const { rowIndex, width } = explorer.map.hit(event);
        explorer.choose({ typeSize: explorer.data.rows[rowIndex].typeSize, width });
      },
    };

    $("map").onclick = explorer.point;
    $("map").onpointermove = event => {
      if (event.pointerType == "touch") return;
      if (event.buttons == 1) explorer.point(event); else explorer.map.hint(explorer.map.hit(event));
    };
    $("map").onpointerleave = () => explorer.map.hint(null);
    $("map").onkeydown = event => {
      const moves = {
        ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity],
      };
      if (!moves[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      explorer.move(...moves[event.key]);
    };
    $("typeSize").onchange = () => explorer.choose({ typeSize: $("typeSize").value });
    $("width").oninput = () => explorer.choose({ width: explorer.data.rows[explorer.rowIndex].stops[$("width").value] });
    $("outlines").onchange = () => {
      address.set({ outlines: $("outlines").checked || null });
      stage.inspect(-1);
    };
    addEventListener("resize", explorer.layOut);
    """#
}
