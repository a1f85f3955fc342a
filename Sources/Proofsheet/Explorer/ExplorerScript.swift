/// The page's behaviour. Users' words only ever go in as text nodes.
enum ExplorerScript {
  /// The text of the stamp file, which an open page loads again and again.
  static func reloading(unlessStampIs stamp: String) -> String { "reloadUnless(\"\(stamp)\")\n" }

  static let source = #"""
    const $ = id => document.getElementById(id);
    const pickers = ["preview", "typeSize", "appearance", "variant"], switches = ["guides", "outlines"];
    const saved = new URLSearchParams(location.hash.slice(1));
    let wanted = Number(saved.get("width")) || 402, row, index, facts, chosen = -1, turn = 0;

    function make(tag, text, className = "") {
      return Object.assign(document.createElement(tag), { textContent: text, className });
    }

    function shape(tag, attributes) {
      const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element;
    }

    function fill(id, choices, fallback) {
      const select = $(id), previous = select.value || saved.get(id), values = new Map(choices);
      select.replaceChildren(...[...values].map(([value, title]) => new Option(title, value)));
      select.value = [previous, fallback, ...values.keys()].find(value => values.has(value));
      select.parentElement.hidden = values.size < 2;
    }

    function unpack(row) {
      const bytes = Uint8Array.from(atob(row.frames), character => character.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
    }

    function choose() {
      fill("preview", previews.map((preview, place) => [String(place), preview.name]));
      const preview = previews[$("preview").value];
      fill("typeSize", preview.rows.map(row => [row.typeSize, row.title]), "large");
      fill("appearance", preview.rows.map(row => [row.appearance, row.appearance == "dark" ? "Dark" : "Light"]));
      fill("variant", preview.rows.map(row => [row.variant, row.variant || "Default"]));
      row = preview.rows.find(row => pickers.slice(1).every(id => row[id] == $(id).value)) ?? preview.rows[0];
      $("name").textContent = preview.name;
      document.documentElement.className = row.appearance;
      $("findings").replaceChildren(...(preview.findings.length ? preview.findings.map(findingItem) : [make("li", "None.")]));
      $("gapSection").hidden = !preview.gaps.length;
      $("gaps").replaceChildren(...preview.gaps.map(gapItem));
      drawScale();
      show();
    }

    function gapItem([place, message]) {
      const item = make("li", "");
      item.append(make("b", place + "  ", "warning"), message);
      return item;
    }

    function findingItem(finding) {
      const item = make("li", ""), button = make("button", "");
      button.append(make("b", finding.severity + "  ", finding.severity), finding.message, make("small", `${finding.source}  ${finding.hint}`));
      button.onclick = () => { $("typeSize").value = finding.typeSize; wanted = finding.width; choose(); $("width").focus(); };
      item.append(button);
      return item;
    }

    function drawScale() {
      const low = row.widths[0], high = row.widths.at(-1), percent = width => 100 * (width - low) / (high - low || 1);
      Object.assign($("width"), { min: low, max: high });
      $("scale").hidden = row.widths.length < 2;
      const bands = row.stretches.map(([start, , color], place) => `${color} ${percent(start)}% ${percent(row.stretches[place + 1]?.[0] ?? high)}%`);
      $("width").style.setProperty("--track", `linear-gradient(90deg, ${bands})`);
      $("marks").replaceChildren();
      let edge = -Infinity;
      for (const [start, name] of row.stretches.slice(1)) {
        const tick = make("span", ""), label = make("b", row.stretches.length > 3 ? start : `${name} from ${start}`);
        tick.style.left = label.style.left = percent(start) + "%";
        $("marks").append(tick, label);
        label.style.marginLeft = Math.max(0, 4 - label.getBoundingClientRect().left) + "px";
        const box = label.getBoundingClientRect();
        if (box.left < edge + 6) label.remove(); else edge = box.right;
      }
    }

    async function show() {
      index = row.widths.reduce((best, width, place) => Math.abs(width - wanted) < Math.abs(row.widths[best] - wanted) ? place : best, 0);
      const width = row.widths[index], own = ++turn;
      $("width").value = width;
      $("width").setAttribute("aria-valuetext", `${width} points`);
      const frames = await (row.unpacked ??= unpack(row));
      if (own != turn) return;
      [$("picture").innerHTML, facts] = frames[index];
      const picture = $("picture").firstElementChild;
      picture.querySelector("title").remove();
      $("stage").style.width = picture.getAttribute("width") + "px";
      $("overlay").setAttribute("viewBox", picture.getAttribute("viewBox"));
      const [, arrangement] = row.stretches.findLast(([start]) => start <= width) ?? row.stretches[0];
      $("caption").replaceChildren(make("b", `${width} pt`), " " + facts.sizeClass, make("i", arrangement));
      inspect(-1);
      const state = [["width", width], ...pickers.map(id => [id, $(id).value]), ...switches.map(id => [id, $(id).checked])];
      history.replaceState(null, "", "#" + new URLSearchParams(state));
    }

    function inspect(place) {
      chosen = place;
      const box = ([x, y, width, height], className) => shape("rect", { x, y, width, height, class: className });
      const view = facts.views[place];
      $("overlay").replaceChildren(
        ...($("outlines").checked ? facts.views.map(view => box(view, "outline")) : []),
        ...($("guides").checked ? facts.faults.map(fault => box(fault, fault[4] ? "error" : "warning")) : []),
        ...(view ? [box(view, "chosen")] : []));
      $("inspected").textContent = view ? `${view[4]}: ${view[2]} × ${view[3]} at ${view[0]}, ${view[1]}` : "Point at a view to see its frame.";
    }

    for (const id of pickers) $(id).onchange = choose;
    for (const id of switches) {
      if (saved.has(id)) $(id).checked = saved.get(id) == "true";
      $(id).onchange = show;
    }
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
    $("width").oninput = () => { wanted = Number($("width").value); show(); };
    $("width").onkeydown = event => {
      if (!(event.key in steps)) return;
      event.preventDefault();
      wanted = row.widths[index + steps[event.key]] ?? wanted;
      show();
    };
    $("stage").onpointermove = event => {
      const area = $("stage").getBoundingClientRect(), scale = $("overlay").viewBox.baseVal.width / area.width;
      const x = (event.clientX - area.left) * scale, y = (event.clientY - area.top) * scale;
      inspect(facts.views.findLastIndex(view => x >= view[0] && x <= view[0] + view[2] && y >= view[1] && y <= view[1] + view[3]));
    };
    $("stage").onpointerleave = () => inspect(-1);
    $("stage").onkeydown = event => {
      if (event.key != "ArrowLeft" && event.key != "ArrowRight") return;
      event.preventDefault();
      inspect((Math.max(chosen, -steps[event.key]) + steps[event.key] + facts.views.length) % facts.views.length);
    };
    onresize = drawScale;

    function reloadUnless(current) { if (current != stamp) location.reload(); }
    if (stampFile) setInterval(() => {
      const script = Object.assign(document.createElement("script"), { src: `${encodeURIComponent(stampFile)}?${Date.now()}` });
      script.onload = script.onerror = () => script.remove();
      document.head.append(script);
    }, 500);
    choose();
    """#
}
