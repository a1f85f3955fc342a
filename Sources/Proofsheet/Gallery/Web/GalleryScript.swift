/// Starts the gallery, and shows what the address names.
enum GalleryScript {
  static let source = #"""
    const siteTitle = document.title;
    const settings = new Settings(previews.flatMap(preview => preview.editions), refresh);
    const addressedPreview = () => previews.find(preview => preview.id == address.get("preview"));
    let indexScroll = 0;

    function refresh() {
      const preview = addressedPreview();
      $("index").hidden = Boolean(preview);
      $("detail").hidden = !preview;
      $("home").href = address.with({ preview: null, search: null, typeSize: null, width: null });
      document.title = preview ? `${preview.name} · ${siteTitle}` : siteTitle;
      if (preview) return detail.show(preview);
      detail.preview = null;
      explorer.close();
      index.show();
    }

    function follow() {
      settings.read();
      $("search").value = address.get("search") ?? "";
      return refresh();
    }

    /** The focus goes to a preview's heading, and on the way back to the card that led there. */
    onhashchange = () => {
      const left = detail.preview, isStepping = document.activeElement.matches("#previous, #next");
      if (!left) indexScroll = scrollY;
      follow();
      if (detail.preview) {
        scrollTo(0, 0);
        if (!isStepping || document.activeElement.hidden) $("name").focus({ preventScroll: true });
      } else {
        scrollTo(0, indexScroll);
        (index.cards.get(left) ?? $("title")).focus();
      }
    };

    $("search").oninput = () => {
      const changes = { search: $("search").value || null, preview: null, typeSize: null, width: null };
      // A search that leaves a preview is a step that Back undoes.
      if (detail.preview) history.pushState(null, "", address.with(changes)); else address.set(changes);
      refresh();
      scrollTo(0, 0);
    };
    $("search").onkeydown = event => {
      if (event.key != "Enter") return;
      event.preventDefault();
      if (!detail.preview) index.cards.values().next().value?.focus();
    };
    $("skip").onclick = event => {
      event.preventDefault();
      $("content").focus();
    };
    addEventListener("keydown", event => {
      if (event.target == $("search") || event.ctrlKey || event.metaKey) return;
      if (event.key == "Escape" && detail.preview) $("back").click();
      if (event.key != "/") return;
      event.preventDefault();
      $("search").select();
    });

    history.scrollRestoration = "manual";
    $("home").textContent = $("title").textContent = siteTitle;
    follow();
    """#
}
