// The command line, with its list of suggestions.

import { apps, parse, suggest } from "./commands.js";
import { byId, element } from "./dom.js";

const [form, line, list, mistake] = ["composer", "line", "suggestions", "mistake"].map(byId);

/** `setting` gives the commands, the people, who is acting and the locale. */
export function startComposer(setting, run) {
  let suggestions = [];
  let active = -1;

  function show(shown) {
    [suggestions, active] = [shown, -1];
    const item = (suggestion, index) =>
      element(
        "li",
        { id: `suggestion-${index}`, role: "option", click: () => take(suggestion) },
        element("strong", {}, suggestion.label),
        suggestion.hint && element("span", { class: "aside" }, suggestion.hint),
      );
    list.replaceChildren(...shown.map(item));
    list.hidden = !shown.length;
    list.scrollTop = 0;
    line.setAttribute("aria-expanded", shown.length > 0);
    line.removeAttribute("aria-activedescendant");
  }

  function refresh() {
    mistake.textContent = "";
    show(line.value ? suggest(line.value, setting()) : []);
  }

  function take(suggestion) {
    if (suggestion.data) run(suggestion.data);
    line.value = suggestion.line ?? "";
    line.scrollLeft = line.scrollWidth;
    refresh();
  }

  function highlight(index) {
    active = (index + suggestions.length) % suggestions.length;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === active));
    line.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  line.addEventListener("input", refresh);
  line.addEventListener("keydown", (event) => {
    const completes = event.key === "Tab" && !event.shiftKey && /\S$/.test(line.value);
    if (!suggestions.length) return;
    if (event.key === "ArrowDown") highlight(active + 1);
    else if (event.key === "ArrowUp") highlight(Math.max(active, 0) - 1);
    else if (event.key === "Escape") show([]);
    else if (completes || (event.key === "Enter" && active >= 0)) take(suggestions[Math.max(active, 0)]);
    else return;
    event.preventDefault();
  });
  // A tap on the list leaves the focus alone, so a phone's keyboard neither comes nor goes.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, ({ target }) => form.contains(target) || show([]));
  }
  byId("commands").addEventListener("click", ({ detail: clicks }) => {
    if (suggestions.length) return show([]);
    take({ line: "/" });
    if (!clicks) line.focus();
  });
  byId("apps").addEventListener("click", ({ detail: clicks }) => {
    show(suggestions.length ? [] : apps(setting()));
    if (!clicks) line.focus();
  });
  byId("posts").addEventListener("click", ({ target }) => {
    if (!target.dataset.command) return;
    line.focus();
    take({ line: `/${target.dataset.command} ` });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show([]);
    try {
      run(parse(line.value, setting()));
      take({ line: "" });
    } catch (error) {
      mistake.textContent = error.message;
    }
  });
}
