/// One preview's page: its explorer and its sheet, or why it has none.
enum DetailScript {
  static let source = #"""
    const detail = {
      /** The files last loaded. A few are kept, so that going to and fro between two looks is quick. */
      deliveries: new Map(),
      mostKept: 8,
      preview: null,

      load(file) {
        if (!detail.deliveries.has(file)) {
          if (detail.deliveries.size == detail.mostKept) detail.deliveries.delete(detail.deliveries.keys().next().value);
          detail.deliveries.set(file, new Promise((resolve, reject) => {
            const script = make("script", { src: urlOf(file) });
            script.onload = script.onerror = () => {
              script.remove();
              if (script.delivery) return resolve(script.delivery);
              detail.deliveries.delete(file);
              reject(new Error(`'${file}' is missing. Keep index.html and its folder together, or reload the page.`));
            };
            document.head.append(script);
          }));
        }
        return detail.deliveries.get(file);
      },

      async show(preview) {
        if (preview != detail.preview) {
          explorer.close();
          $("sentence").textContent = preview.failure ? "It could not be drawn." : "";
        }
        detail.preview = preview;
        $("name").textContent = preview.name;
        $("place").textContent = [preview.module, `${fileNameOf(preview)}:${preview.line}`].filter(Boolean).join(" / ");
        detail.link(preview);
        detail.explain(preview.failure);
        if (preview.failure) return;
        const { appearance } = settings.pick(preview);
        $("sheets").replaceChildren(...appearance.sheets.map(sheet => detail.sheet(sheet, preview)));
        try {
          await explorer.open(detail.load(appearance.explorer), preview.gaps);
        } catch (error) {
          if (preview == detail.preview) detail.explain(error.message);
        }
      },

      explain(failure) {
        $("failure").textContent = failure ?? "";
        $("failure").hidden = !failure;
        $("drawn").hidden = Boolean(failure);
      },

      link(preview) {
        const matches = index.matches(), place = matches.indexOf(preview);
        $("back").href = address.with({ preview: null, typeSize: null, width: null });
        for (const [id, step, words] of [["previous", -1, "Previous"], ["next", 1, "Next"]]) {
          const neighbour = matches[place + step];
          $(id).hidden = !neighbour;
          if (!neighbour) continue;
          filled($(id), { href: addressOf(neighbour), "aria-label": `${words}: ${neighbour.name}` }, []);
          $(id).textContent = words;
        }
      },

      sheet({ file, width, height }, preview) {
        const alt = `The sheet of ${preview.name}. Opens at full size.`;
        return make("a", { href: urlOf(file) }, make("img", { loading: "lazy", alt, width, height, src: urlOf(file) }));
      },
    };
    """#
}
