/// The controls for the system, the appearance and the variant.
enum SettingsScript {
  static let source = #"""
    /** Offers what any of the editions has, and calls `onChange` after each choice. */
    class Settings {
      constructor(editions, onChange) {
        const labels = editions.map(edition => edition.label);
        const distinct = values => [...new Set(values)];
        this.choices = {
          variant: distinct(labels.map(label => label.variant)),
          system: distinct(labels.map(label => label.system)).sort(),
          appearance: distinct(editions.flatMap(edition => edition.appearances.map(appearance => appearance.name))),
        };
        this.defaults = {
          system: labels.filter(label => label.isDefaultSystem).map(label => label.system).sort().at(-1),
          appearance: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : null,
        };
        const controls = [
          this.menu("variant", "Variant"),
          this.segments("system", "System", system => `iOS ${system}`),
          this.segments("appearance", "Appearance", name => name == "dark" ? "Dark" : "Light"),
        ];
        $("settings").replaceChildren(...controls.filter(Boolean));
        $("settings").onchange = ({ target }) => {
          this[target.name] = target.value;
          address.set({ [target.name]: target.value });
          this.apply();
          onChange();
        };
        this.read();
      }

      /** A setting that the address lacks stays as it is. */
      read() {
        for (const [name, choices] of Object.entries(this.choices)) {
          const wishes = [address.get(name), this[name], this.defaults[name]];
          this[name] = wishes.find(wish => choices.includes(wish)) ?? choices[0];
        }
        this.apply();
      }

      apply() {
        document.documentElement.className = this.appearance ?? this.defaults.appearance ?? "";
        for (const input of $("settings").querySelectorAll("input")) input.checked = input.value == this[input.name];
        for (const select of $("settings").querySelectorAll("select")) select.value = this[select.name];
      }

      /** A preview with settings of its own may lack the chosen ones, and then gives its nearest. */
      pick(preview) {
        const misses = ({ label }) => (label.system != this.system) + (label.variant != this.variant);
        const edition = least(preview.editions, misses);
        return { edition, appearance: least(edition.appearances, ({ name }) => Number(name != this.appearance)) };
      }

      menu(name, title) {
        if (this.choices[name].length < 2) return null;
        return make("select", { name, "aria-label": title }, ...this.choices[name].map(value => new Option(value)));
      }

      segments(name, title, titleOf) {
        if (this.choices[name].length < 2) return null;
        const segment = value =>
          make("label", {}, make("input", { type: "radio", name, value }), make("span", {}, titleOf(value)));
        const attributes = { class: "segments", role: "radiogroup", "aria-label": title };
        return make("div", attributes, ...this.choices[name].map(segment));
      }
    }
    """#
}
