// Keeps the list of posts in step with the server, and redraws only those that have changed.

import { byId, element } from "./dom.js";
import { drawPost } from "./message.js";

const [list, scroller] = [byId("posts"), byId("scroller")];
let drawn = new Map();
let lastReader;

/** `press` is called with a post's id and a component's data, and `prepare` with each new node. */
export function showPosts(posts, { people, roles, reader, press, prepare }) {
  const isNewReader = reader !== lastReader;
  const wasAtEnd = list.lastElementChild && topOf(list.lastElementChild) < scroller.scrollTop + scroller.clientHeight;
  const before = isNewReader ? new Map() : drawn;
  const news = [];
  let newest;
  let isLastChanged = false;
  drawn = new Map();
  for (const post of posts) {
    const [old, version] = [before.get(post.id), JSON.stringify(post)];
    if (old?.version === version) {
      drawn.set(post.id, old);
      continue;
    }
    const node = drawPost(post, { people, roles, reader, press: (data) => press(post.id, data) });
    prepare(node);
    drawn.set(post.id, { version, node });
    const known = old ? lines(old.node) : [];
    news.push(...whatChanged(known, lines(node)));
    isLastChanged = post === posts.at(-1);
    if (old) replace(old.node, node);
    else list.append((newest = node));
  }
  const kept = new Set([...drawn.values()].map(({ node }) => node));
  [...list.children].filter((node) => !kept.has(node)).forEach((node) => node.remove());
  if (newest || (wasAtEnd && isLastChanged)) scrollToEnd();
  if (news.length && !isNewReader) say(news);
  lastReader = reader;
}

/** On a small screen, the last post's first bold line matters more than its last row. */
function scrollToEnd() {
  const post = list.lastElementChild;
  const lead = post?.querySelector("button") ? post.querySelector("h3, strong") : post;
  scroller.scrollTop = lead ? topOf(lead) - 28 : scroller.scrollHeight;
}

/** How far down the channel it is. */
function topOf(node) {
  return node.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
}

/** For screen readers. */
export function say(sentences) {
  byId("spoken").replaceChildren(...sentences.map((text) => element("p", {}, text)));
}

function lines(node) {
  const parts = [...node.querySelectorAll(".content p, .content h3, img")];
  return parts.map((part) => part.alt ?? part.textContent).filter(Boolean);
}

/** The last line is said again if nothing else is new, so that no click goes by in silence. */
function whatChanged(known, now) {
  const fresh = now.filter((line) => !known.includes(line));
  return fresh.length ? fresh : now.slice(-1);
}

/** The focus goes to whatever takes the same place. */
function replace(old, node) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const row = [...old.querySelectorAll(".row")].indexOf(focused?.parentElement);
  const column = [...(focused?.parentElement.children ?? [])].indexOf(focused);
  old.replaceWith(node);
  if (!focused) return;
  const controls = node.querySelectorAll(".row")[row]?.children;
  (controls?.[column] ?? controls?.[0] ?? node).focus({ preventScroll: true });
}
