/// The index: a card for each preview, by module and file, and the search among them.
enum IndexScript {
  static let source = #"""
    const fileNameOf = preview => preview.path.split("/").at(-1);
    const addressOf = preview => address.with({ preview: preview.id, typeSize: null, width: null });
    /** A file's name may have any letter, and a browser reads the path as an address. */
    const urlOf = file => file.split("/").map(encodeURIComponent).join("/");

    function grouped(items, keyOf) {
      const groups = new Map();
      for (const item of items) groups.set(keyOf(item), [...groups.get(keyOf(item)) ?? [], item]);
      return [...groups];
    }

    const index = {
      /** The link of each preview that is shown. */
      cards: new Map(),

      /** The previews that have every word of the search, by module. */
      matches() {
        const folded = text => text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
        const words = folded($("search").value).split(/\s+/);
        const isMatch = ({ name, module, path }) => words.every(word => folded(`${name} ${module} ${path}`).includes(word));
        // Files that are in no module come last.
        return previews.filter(isMatch).sort((a, b) => !a.module - !b.module || a.module.localeCompare(b.module));
      },

      show() {
        const matches = index.matches();
        index.cards.clear();
        $("tally").textContent = index.tally(matches);
        $("modules").replaceChildren(...grouped(matches, preview => preview.module).map(index.module));
      },

      tally(matches) {
        const search = $("search").value.trim();
        if (search) return matches.length ? `${matches.length} of ${counted(previews.length, "preview")}.` : `No preview matches “${search}”.`;
        const drawn = previews.filter(preview => !preview.failure), failed = previews.length - drawn.length;
        const faulty = drawn.filter(preview => settings.pick(preview).edition.findingCount).length;
        const files = counted(new Set(previews.map(preview => preview.path)).size, "file");
        const sentences = [
          `${counted(previews.length, "preview")} in ${files}.`,
          faulty && `${faulty} ${faulty == 1 ? "has" : "have"} faults at some size.`,
          failed && `${failed} could not be drawn.`,
        ];
        return sentences.filter(Boolean).join(" ");
      },

      module([name, members]) {
        const isTall = preview => {
          const thumbnail = preview.editions[0]?.appearances[0].thumbnail;
          return thumbnail?.height > thumbnail?.width;
        };
        const areMostTall = members.filter(isTall).length > members.length / 2;
        const title = name || (previews.some(preview => preview.module) ? "Other files" : "Previews");
        return make("section", { class: areMostTall ? "module tall" : "module" },
          make("h2", {}, title, " ", make("span", {}, counted(members.length, "preview"))),
          make("div", { class: "files" }, ...grouped(members, preview => preview.path).map(index.file)));
      },

      file([path, members]) {
        return make("section", { class: "file", style: `--count:${members.length}` },
          make("h3", { title: path }, make("code", {}, fileNameOf(members[0]))), make("ul", {}, ...members.map(index.card)));
      },

      card(preview) {
        const { picture, facts } = preview.failure ? index.failure(preview) : index.summary(preview);
        const link = make("a", { href: addressOf(preview), class: "card" },
          make("span", { class: "well" }, picture), make("b", {}, preview.name), make("small", {}, ...facts));
        index.cards.set(preview, link);
        return make("li", {}, link);
      },

      failure(preview) {
        return {
          picture: make("span", { class: "reason" }, preview.failure.match(/: error: (.*)/)?.[1] ?? preview.failure),
          facts: [make("span", { class: "faulty" }, "Could not be drawn")],
        };
      },

      summary(preview) {
        const { edition: { arrangementCount, findingCount }, appearance: { thumbnail } } = settings.pick(preview);
        const facts = [
          arrangementCount > 1 && make("span", {}, counted(arrangementCount, "arrangement")),
          findingCount && make("span", { class: "faulty" }, counted(findingCount, "fault")),
          preview.gaps.length && make("span", { class: "gapped" }, counted(preview.gaps.length, "gap")),
        ];
        const style = `--natural:${thumbnail.width}px;--shape:${thumbnail.width / thumbnail.height}`;
        const picture = make("img", { loading: "lazy", alt: "", style, src: urlOf(thumbnail.file) });
        return { picture, facts: facts.filter(Boolean) };
      },
    };
    """#
}
