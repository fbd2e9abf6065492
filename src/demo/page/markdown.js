// The part of Discord's Markdown that the bot writes.

import { element } from "./dom.js";

const INLINE = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /`(?<code>[^`]+)`/u,
    /\*\*(?<bold>(?:\\.|[^\\])+?)\*\*/u,
    /<@&?(?<user>\d+)>/u,
    /<\/(?<command>[\w-]+):\d+>/u,
    /<#(?<channel>\d+)>/u,
    /<t:(?<time>\d+):(?<style>[RFt])>/u,
    /\[(?<label>[^\]]+)\]\(<?(?<url>https?:[^\s>)]+)>?\)/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

/** The blocks of a message's text. `nameOf` gives the name for a user's or a role's id. */
export function markdown(text, nameOf) {
  return text.split(/\n?```\n?/).flatMap((part, index) => {
    if (index % 2) return element("pre", {}, part);
    return (part ? part.split("\n") : []).map((line) => {
      if (line.startsWith("### ")) return element("h3", {}, ...inline(line.slice(4), nameOf));
      const isAside = line.startsWith("-# ");
      const nodes = inline(isAside ? line.slice(3) : line, nameOf);
      return element("p", { class: isAside && "aside" }, ...nodes);
    });
  });
}

function inline(text, nameOf) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    nodes.push(text.slice(done, match.index), span(match.groups, nameOf));
    done = match.index + match[0].length;
  }
  return [...nodes, text.slice(done)];
}

function span({ escaped, code, bold, user, command, channel, time, style, label, url }, nameOf) {
  if (code) return element("code", {}, code);
  if (bold) return element("strong", {}, ...inline(bold, nameOf));
  if (user) return element("span", { class: "mention" }, `@${nameOf(user)}`);
  if (command) return element("button", { type: "button", class: "mention", "data-command": command }, `/${command}`);
  if (channel) return element("span", { class: "mention" }, "#preview");
  if (time) return element("time", { datetime: new Date(time * 1000).toISOString(), "data-style": style });
  if (url) return element("a", { href: url, rel: "noreferrer" }, label);
  return escaped;
}

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

const STYLES = { F: { dateStyle: "full", timeStyle: "short" }, t: { timeStyle: "short" } };

/** Brings every time under `root` up to date. `now` is in seconds since 1970. */
export function tick(root, now, locale) {
  const format = new Intl.RelativeTimeFormat(locale);
  for (const time of root.querySelectorAll("time")) {
    const left = Date.parse(time.dateTime) / 1000 - now;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(left) >= size) ?? UNITS.at(-1);
    const style = STYLES[time.dataset.style];
    const text = style
      ? new Date(time.dateTime).toLocaleString(locale, style)
      : format.format(Math.round(left / size), unit);
    if (time.textContent !== text) Object.assign(time, { textContent: text, lang: locale });
  }
}
