// A form that the bot has asked for, as a dialog.

import { byId, element } from "./dom.js";

const ROW = 1;

/** `submit` is called with the form's part of an interaction, unless it is dismissed. */
export function openForm({ custom_id, title, components }, submit) {
  const dialog = byId("form");
  const fields = components.map(({ components: [field] }) => {
    const { value, placeholder, required, max_length: maxlength } = field;
    return { ...field, input: element("input", { value, placeholder, required, maxlength }) };
  });
  const send = () => {
    const row = ({ type, custom_id, input }) => ({
      type: ROW,
      components: [{ type, custom_id, value: input.value }],
    });
    submit({ custom_id, components: fields.map(row) });
  };
  dialog.replaceChildren(
    element(
      "form",
      { method: "dialog", submit: send },
      element("h2", { id: "form-title" }, title),
      ...fields.map(({ label, input }) => element("label", {}, label, input)),
      element(
        "div",
        { class: "row" },
        element("button", { type: "button", click: () => dialog.close() }, "Cancel"),
        element("button", { class: "style-1" }, "Submit"),
      ),
    ),
  );
  dialog.showModal();
}
