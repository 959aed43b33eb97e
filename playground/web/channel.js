// The list of messages: keeps it current, and acts on clicks in it.

import { act } from "./act.js";
import { byId, morph, onClick } from "./dom.js";
import { markdown } from "./markdown.js";
import { setCommands } from "./menu.js";
import { drawMessage } from "./message.js";
import { arrived, keepingPlace } from "./scroll.js";

const list = byId("messages");
const shown = new Map();
let read = markdown({});

export function setRoom(room) {
  read = markdown(room.names);
  setCommands(room.menu ?? []);
}

export function forgetPrivate() {
  showChanges([...list.querySelectorAll(".private")].map((node) => ({ id: node.dataset.id, deleted: true })));
}

export function showHistory(messages) {
  const kept = new Set(messages.map((message) => message.id));
  showChanges([...shown.keys()].filter((id) => !kept.has(id)).map((id) => ({ id, deleted: true })));
  showChanges(messages);
}

export function showChanges(messages) {
  for (const message of messages) {
    const node = shown.get(message.id);
    if (message.deleted) {
      if (node) remove(node);
      shown.delete(message.id);
    } else if (node) {
      edit(node, drawMessage(message, read));
    } else {
      insert(message.id, drawMessage(message, read));
      arrived(message);
      if (message.mine && list.contains(document.activeElement)) focusIn(shown.get(message.id));
    }
  }
}

const pressable = "[data-press]:not([aria-disabled])";

function focusIn(node, row = node) {
  (row?.querySelector(pressable) ?? node.querySelector(pressable) ?? node).focus({ preventScroll: true });
}

function remove(node) {
  const neighbour = node.nextSibling ?? node.previousSibling;
  if (node.contains(document.activeElement)) (neighbour ?? byId("scroller")).focus({ preventScroll: true });
  node.remove();
}

// Where a focused button goes, or becomes another, the focus goes to the start of its row.
function edit(node, model) {
  const focused = node.querySelector(":focus");
  const [label, row] = [focused?.textContent, focused?.closest(".row")];
  keepingPlace(node, () => morph(node, model));
  if (focused && (!focused.isConnected || focused.textContent !== label)) focusIn(node, row?.isConnected ? row : node);
}

function insert(id, node) {
  let next = null;
  for (let other = list.lastChild; other && BigInt(other.dataset.id) > BigInt(id); other = other.previousSibling) next = other;
  list.insertBefore(node, next);
  shown.set(id, node);
}

const idOf = (element) => element.closest(".message").dataset.id;

async function press(control, name) {
  control.setAttribute("aria-busy", "true");
  await act("press", { message: idOf(control), name });
  control.removeAttribute("aria-busy");
}

onClick(list, pressable, (button) => press(button, button.dataset.press));

list.addEventListener("change", ({ target: menu }) => {
  press(menu, menu.value);
  menu.value = "";
});

// A held key presses once.
list.addEventListener("keydown", (event) => event.repeat && event.target.matches("button") && event.preventDefault());

// The second half of a double tap must not land on whatever the first has brought under the finger.
const doubleTap = { time: 600, distance: 24 };
let lastTap;
list.addEventListener("click", (event) => {
  const button = event.target.closest("[data-press]");
  const tap = { on: button && idOf(button) + button.textContent, at: event.timeStamp, x: event.clientX, y: event.clientY };
  const isSecond = lastTap?.on && tap.at - lastTap.at < doubleTap.time && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < doubleTap.distance;
  if (event.detail > 0 && isSecond && tap.on !== lastTap.on) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else lastTap = tap;
}, { capture: true });

onClick(list, ".dismiss", (button) => act("delete", { message: idOf(button) }));
