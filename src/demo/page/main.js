// Joins the switches, the command line and the channel to the server.

import { say, showPosts } from "./channel.js";
import { startComposer } from "./composer.js";
import { avatar, byId, element } from "./dom.js";
import { openForm } from "./form.js";
import { tick } from "./markdown.js";

const [COMMAND, COMPONENT, FORM] = [2, 3, 5];
const ENGLISH = "en-US";
const POLL_MS = 1500;
const GONE = "The preview has stopped. Run “tictactoe demo” and open the address that it prints.";

/** How far the preview's clock is ahead of this browser's, in seconds. */
let skipped = 0;
let queue = Promise.resolve();
let server;

const locale = () => byId("language").value;
const member = () =>
  server.members.find(({ id }) => id === Number(byId("members").querySelector(":checked").value));
const people = () => [...server.members, server.bot];
const now = () => Date.now() / 1000 + skipped;

async function request(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, options).catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Does some work and then redraws. One at a time, so that an old picture never covers a new one. */
function update(work) {
  const report = (text) => byId("trouble").textContent === text || byId("trouble").replaceChildren(text);
  queue = queue.then(work).then(redraw).then(
    () => report(""),
    (error) => report(error.message),
  );
  return queue;
}

function interact(type, data, post) {
  const [path, action] = [`interactions?member=${member().id}`, { type, data, post, locale: locale() }];
  update(async () => {
    const { form } = await request(path, action);
    if (form) openForm(form, (filled) => interact(FORM, filled, post));
  });
}

async function redraw() {
  const reader = member().id;
  const channel = await request(`channel?member=${reader}`);
  skipped = channel.now - Date.now() / 1000;
  const prepare = (node) => tick(node, now(), locale());
  const press = (post, data) => interact(COMPONENT, data, post);
  prepare(byId("posts"));
  showPosts(channel.posts, { people: people(), roles: channel.roles, reader, press, prepare });
  for (const label of byId("members").children) {
    const id = Number(label.control.value);
    const role = channel.roles.find(({ members }) => members.includes(id));
    label.querySelector(".badge").hidden = !channel.pinged.includes(id);
    label.querySelector(".role").textContent = role ? ` ${role.name}` : "";
  }
  const format = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC" };
  const time = new Date(now() * 1000).toLocaleString("en-GB", format);
  byId("clock").textContent = skipped > 30 ? `${time} UTC` : "";
}

/** Gives a switch the value that it had before a reload, and redraws when it changes. */
function remember(id, restore) {
  restore(sessionStorage.getItem(id));
  byId(id).addEventListener("change", ({ target }) => {
    sessionStorage.setItem(id, target.value);
    update();
  });
}

function showMembers(chosen) {
  const checked = server.members.find(({ id }) => id === Number(chosen)) ?? server.members[0];
  const label = (person) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "member", value: person.id, checked: person === checked }),
      avatar(person),
      person.name,
      person.manages && element("small", {}, " manager"),
      element("span", { class: "role" }),
      element("span", { class: "badge", hidden: true }, " ping"),
    );
  byId("members").replaceChildren(...server.members.map(label));
}

function showLanguages(chosen) {
  const locales = [ENGLISH, ...Object.keys(server.commands[0].description_localizations)];
  const option = (value) => {
    const names = new Intl.DisplayNames([value], { type: "language" });
    const name = names.of(value === ENGLISH ? "en" : value);
    return element("option", { value, lang: value, selected: value === chosen }, name);
  };
  byId("language").replaceChildren(...locales.map(option));
}

async function start() {
  server = await request("server");
  remember("members", showMembers);
  remember("language", showLanguages);
  const setting = () => ({ commands: server.commands, people: people(), member: member(), locale: locale() });
  startComposer(setting, (data) => interact(COMMAND, data));
  for (const button of byId("skip").querySelectorAll("button")) {
    button.addEventListener("click", async () => {
      await update(() => request("skip", Number(button.value)));
      say([byId("clock").textContent]);
    });
  }
  setInterval(() => tick(byId("posts"), now(), locale()), 1000);
  const poll = () => update().then(() => setTimeout(poll, POLL_MS));
  poll();
}

update(start);
