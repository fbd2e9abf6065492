// A menu in a message.

import { element } from "./dom.js";

const [USER_MENU, ROLE_MENU] = [5, 6];
/** These open a menu's list or leave the menu. Any other key moves through a closed one. */
const NOT_BROWSING = new Set([" ", "Enter", "Tab", "Shift", "Alt", "F4"]);

/**
 * The menu, and the button that confirms a choice made with the keys. A browser reports each step
 * of an arrow key as a change, and the bot would save every one of them.
 */
export function menu({ custom_id, type, placeholder, options }, { people, roles }, press) {
  const named = { [USER_MENU]: people, [ROLE_MENU]: roles }[type];
  const choices = named?.map(({ id, name }) => ({ value: id, label: name })) ?? options;
  const hasDefault = choices.some((choice) => choice.default);
  let isBrowsing = false;

  /** As on Discord, only the bot's answer changes what the menu shows. */
  function reset() {
    for (const option of select.options) option.selected = option.defaultSelected;
    confirm.hidden = true;
    isBrowsing = false;
  }

  function choose() {
    const values = [select.value];
    select.focus();
    reset();
    press({ custom_id, component_type: type, values });
  }

  function keydown(event) {
    isBrowsing = !NOT_BROWSING.has(event.key) && !event.altKey;
    if (event.key === "Escape") reset();
    if (event.key === "Enter" && !confirm.hidden) {
      event.preventDefault();
      choose();
    }
  }

  function change() {
    if (isBrowsing) confirm.hidden = false;
    else choose();
  }

  const select = element(
    "select",
    { "aria-label": placeholder, change, keydown, pointerdown: () => (isBrowsing = false) },
    !hasDefault && element("option", { disabled: true, selected: true }, placeholder),
    ...choices.map(({ value, label, default: selected }) =>
      element("option", { value, selected }, label),
    ),
  );
  const attributes = { type: "button", class: "style-1", lang: "en", hidden: true, click: choose };
  const confirm = element("button", attributes, "Choose");
  return [select, confirm];
}
