/// Helpers for every script. Users' words only ever go in as text nodes and attribute values.
enum PageScript {
  static let source = #"""
    const $ = id => document.getElementById(id);

    function filled(element, attributes, children) {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.append(...children);
      return element;
    }

    const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

    const shape = (tag, attributes = {}, ...children) =>
      filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

    const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
    const counted = (number, noun) => `${number} ${noun}${number == 1 ? "" : "s"}`;
    const rounded = length => Math.round(length * 10) / 10;

    /** The first item with the least measure. */
    const least = (items, measure) => items.reduce((best, item) => measure(item) < measure(best) ? item : best, items[0]);

    /** What is shown is kept in the address, so that it can be linked to and outlasts a reload. */
    const address = {
      values: () => new URLSearchParams(location.hash.slice(1)),
      get: name => address.values().get(name),

      /** A null takes a value out. */
      with(changes) {
        const values = address.values();
        for (const [name, value] of Object.entries(changes)) {
          if (value === null) values.delete(name); else values.set(name, value);
        }
        return "#" + values;
      },

      set(changes) {
        // Safari throws after a hundred changes in a few seconds, as in a drag across the map.
        try { history.replaceState(null, "", address.with(changes)); } catch {}
      },
    };
    """#
}
