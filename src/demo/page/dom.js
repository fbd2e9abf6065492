/**
 * Makes an element. Children are nodes or text, and never markup, so a name stays text.
 * An attribute that is false, null or undefined is left out, and one that is a function listens.
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const byId = (id) => document.getElementById(id);

export function avatar({ name, avatar: face }) {
  return element("span", { class: `avatar of-${name}`, "aria-hidden": "true" }, face);
}
