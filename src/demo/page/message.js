// Draws one post from the JSON that Discord would be sent.

import { avatar, element } from "./dom.js";
import { markdown } from "./markdown.js";
import { menu } from "./menu.js";

const BUTTON = 2;

/** `press` is called with a component's part of an interaction. */
export function drawPost(post, { people, roles, reader, press }) {
  const nameOf = (id) => [...people, ...roles].find((named) => named.id === Number(id))?.name ?? id;
  const { content, attachments, components } = post.message;
  const cause = post.command ? `used ${post.command}` : "tapped";
  const author = people.find(({ id }) => id === post.member);
  const isUnasked = author === people.at(-1);
  const byline = `${author.name} ${isUnasked ? "posted" : cause}${post.private ? " · Only you can see this" : ""}`;
  const kinds = ["post", post.private && "private", post.pings.includes(reader) && "pings"];
  const draw = (component) =>
    component.type === BUTTON ? button(component, press) : menu(component, { people, roles }, press);
  return element(
    "li",
    // A message does not say what language it is in, and it need not be the reader's.
    { class: kinds.filter(Boolean).join(" "), tabindex: -1, lang: "" },
    element("p", { class: "byline", lang: "en" }, avatar(author), byline, sentAt(post)),
    element("div", { class: "content" }, ...markdown(content, nameOf)),
    ...attachments.map((file) => attachment(file, `/api/files/${post.revision}?member=${reader}&number=${file.id}`)),
    ...components.map((row) => element("div", { class: "row" }, ...row.components.flatMap(draw))),
  );
}

function sentAt({ timestamp, edited_timestamp }) {
  return element("span", {}, element("time", { datetime: timestamp, "data-style": "t" }), edited_timestamp && " (edited)");
}

function attachment({ filename, description }, url) {
  // Its name tells its shape, so that the page does not jump when it has loaded.
  const shape = filename.split(".")[0];
  if (description) return element("img", { src: url, alt: description, class: shape });
  return element("a", { class: "download", href: url, download: filename, lang: "en" }, `Download ${filename}`);
}

function button({ custom_id, type, label, style, disabled }, press) {
  // Not `disabled`, which would drop the focus from a cell that has just been played.
  const attributes = disabled
    ? { "aria-disabled": "true", tabindex: -1 }
    : { click: () => press({ custom_id, component_type: type }) };
  return element("button", { type: "button", class: `style-${style}`, ...attributes }, label);
}
