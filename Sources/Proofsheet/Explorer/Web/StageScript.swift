/// The cell: one layout's picture, with outlines over it if they are wanted.
enum StageScript {
  static let source = #"""
    async function unpack(base64) {
      const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
    }

    /** The shared definitions that some markup needs, at any depth. A browser would be slow with them all. */
    function definitionsFor(markup, definitions, found = new Map()) {
      for (const [, number] of markup.matchAll(/(?:href='|url\()#d(\d+)/g)) {
        if (found.has(number)) continue;
        found.set(number, definitions[number]);
        definitionsFor(definitions[number], definitions, found);
      }
      return found;
    }

    const stage = {
      frame: null,
      chosen: -1,

      /** Returns the pixels to the point at which it fits in `room`, with a gauge of `gaugeWidth` points. */
      show(frame, definitions, gaugeWidth, room) {
        const [width, height] = frame.size.map(length => Math.max(1, length)), fullWidth = Math.max(width, gaugeWidth);
        const scale = Math.min(1, room / fullWidth);
        const viewBox = `0 0 ${width} ${height}`, needed = [...definitionsFor(frame.shapes, definitions).values()];
        stage.frame = frame;
        // Proofsheet wrote this markup, and escaped the texts in it.
        $("picture").innerHTML = `<svg viewBox="${viewBox}"><defs>${needed.join("")}</defs>${frame.shapes}${frame.texts}</svg>`;
        $("overlay").setAttribute("viewBox", viewBox);
        $("cell").style.setProperty("--width", `${width * scale}px`);
        $("cell").style.setProperty("--full-width", `${fullWidth * scale}px`);
        const marks = frame.faults.flatMap(fault => fault.boxes).map(([, top, , length]) => {
          const [start, end] = [top, top + length].map(y => clamp(y, 0, height) * scale);
          return make("i", { style: `top:${start}px;height:${end - start}px` });
        });
        $("margin").replaceChildren(...marks);
        $("faults").replaceChildren(...frame.faults.map(fault => make("li", {}, fault.message)));
        stage.inspect(-1);
        return scale;
      },

      inspect(index) {
        const isOn = $("outlines").checked, { views, faults } = stage.frame, view = views[index];
        const box = ([x, y, width, height], name) => shape("rect", { x, y, width, height, class: name });
        stage.chosen = index;
        $("stage").setAttribute("role", isOn ? "application" : "img");
        $("stage").setAttribute("aria-label", isOn ? "The layout. The arrow keys step through its views." : "The layout");
        if (isOn) $("stage").tabIndex = 0; else $("stage").removeAttribute("tabindex");
        $("inspected").hidden = !isOn;
        $("overlay").replaceChildren();
        if (!isOn) return;
        $("overlay").append(...views.map(([frame]) => box(frame, "outline")));
        $("overlay").append(...faults.flatMap(fault => fault.boxes).map(frame => box(frame, "fault")));
        $("inspected").textContent = "Point at a view to see its frame.";
        if (!view) return;
        const [[x, y, width, height], name] = view;
        $("overlay").append(box(view[0], "chosen"));
        $("inspected").textContent = `${name}: ${width} × ${height} at ${x}, ${y}`;
      },
    };

    $("stage").onpointermove = ({ clientX, clientY }) => {
      if (!$("outlines").checked || !stage.frame) return;
      const area = $("stage").getBoundingClientRect(), scale = stage.frame.size[0] / area.width;
      const x = (clientX - area.left) * scale, y = (clientY - area.top) * scale;
      const isHit = ([[left, top, width, height]]) => x >= left && x <= left + width && y >= top && y <= top + height;
      stage.inspect(stage.frame.views.findLastIndex(isHit));
    };
    $("stage").onpointerleave = () => stage.frame && stage.inspect(-1);
    $("stage").onkeydown = event => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const count = stage.frame.views.length, start = stage.chosen < 0 && step < 0 ? 0 : stage.chosen;
      stage.inspect((start + step + count) % count);
    };
    """#
}
