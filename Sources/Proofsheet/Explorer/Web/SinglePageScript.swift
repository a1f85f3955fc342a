/// Starts the page of `--format html`, and reloads it in watch mode.
enum SinglePageScript {
  static let source = #"""
    const settings = new Settings(previews.flatMap(preview => preview.editions), showPreview);

    function showPreview() {
      const preview = previews[$("preview").selectedIndex];
      $("name").textContent = preview.name;
      $("place").textContent = preview.place;
      return explorer.open(settings.pick(preview).appearance.explorer, preview.gaps);
    }

    $("preview").append(...previews.map(({ name }) => new Option(name)));
    $("preview").selectedIndex = Math.max(0, previews.findIndex(({ name }) => name == address.get("preview")));
    $("preview").parentElement.hidden = previews.length < 2;
    $("preview").onchange = () => {
      address.set({ preview: previews[$("preview").selectedIndex].name });
      showPreview();
    };
    showPreview();
    """#
}
