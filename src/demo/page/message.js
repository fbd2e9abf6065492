// Draws one post from the JSON that Discord would be sent.

import { element } from "./dom.js";
import { markdown } from "./markdown.js";

const BUTTON = 2;
const USER_MENU = 5;

/** `press` is called with a component's part of an interaction. */
export function drawPost(post, { people, reader, press }) {
  const nameOf = (id) => people.find((person) => person.id === Number(id))?.name ?? id;
  const { content, attachments, components } = post.message;
  const cause = post.command ? `used /${post.command}` : "tapped";
  const byline = `${nameOf(post.member)} ${cause}${post.private ? " · Only you can see this" : ""}`;
  const kinds = ["post", post.private && "private", post.pings === reader && "pings"];
  const draw = (component) =>
    component.type === BUTTON ? button(component, press) : menu(component, people, press);
  return element(
    "li",
    { class: kinds.filter(Boolean).join(" "), tabindex: -1 },
    element("p", { class: "byline" }, byline),
    element("div", { class: "content" }, ...markdown(content, nameOf)),
    ...attachments.map((file) => attachment(file, `/api/files/${post.revision}?member=${reader}`)),
    ...components.map((row) => element("div", { class: "row" }, ...row.components.map(draw))),
  );
}

function attachment({ filename, description }, url) {
  if (filename.endsWith(".png")) return element("img", { src: url, alt: description });
  return element("a", { class: "download", href: url, download: filename }, `Download ${filename}`);
}

function button({ custom_id, type, label, emoji, style, disabled }, press) {
  // Not `disabled`, which would drop the focus from a cell that has just been played.
  const attributes = disabled
    ? { "aria-disabled": "true", tabindex: -1 }
    : { click: () => press({ custom_id, component_type: type }) };
  const text = [emoji?.name, label].filter(Boolean).join(" ");
  return element("button", { type: "button", class: `style-${style}`, ...attributes }, text);
}

function menu({ custom_id, type, placeholder, options }, people, press) {
  const choices =
    type === USER_MENU ? people.map(({ id, name }) => ({ value: id, label: name })) : options;
  const change = ({ target }) => {
    const values = [target.value];
    // As on Discord, only the bot's answer changes what the menu shows.
    for (const option of target.options) option.selected = option.defaultSelected;
    press({ custom_id, component_type: type, values });
  };
  const hasDefault = choices.some((choice) => choice.default);
  return element(
    "select",
    { "aria-label": placeholder, change },
    !hasDefault && element("option", { disabled: true, selected: true }, placeholder),
    ...choices.map(({ value, label, default: selected }) =>
      element("option", { value, selected }, label),
    ),
  );
}
