// Keeps the newest message in view until the reader scrolls up, and then says when more has come.

import { byId } from "./dom.js";

const scroller = byId("scroller");
const list = byId("messages");
const newer = byId("newer");
let following = true;
let lastTop = 0;
let lastHeight = 0;

const top = (element) => element.getBoundingClientRect().top;
const lastRow = (message) => [...message.querySelectorAll(".row")].at(-1);

// A message that is taller than the screen is shown from its start. If its text and
// buttons alone would fit, it is shown to its end, so that the buttons keep their place.
function distanceTo(message) {
  const [text, buttons] = [message.querySelector(".content:not(:empty)"), lastRow(message)];
  const fits = text && buttons && buttons.getBoundingClientRect().bottom - top(text) <= scroller.clientHeight;
  return fits ? scroller.scrollHeight : Math.max(0, top(message) - top(scroller));
}

export function follow() {
  following = true;
  newer.hidden = true;
  if (list.lastChild) scroller.scrollTop += distanceTo(list.lastChild);
  [lastTop, lastHeight] = [scroller.scrollTop, scroller.scrollHeight];
}

// inUse is the reader's own message whose buttons are on the screen, if there is one.
function inUse() {
  const view = scroller.getBoundingClientRect();
  return [...list.querySelectorAll("[data-mine]")].findLast((message) => {
    const buttons = lastRow(message);
    return buttons && view.top < top(buttons) && top(buttons) < view.bottom;
  });
}

// The reply to what the reader has just done is always brought into view. What
// other users do must not move the buttons under the reader's finger.
export function arrived({ mine, author, interaction_metadata: origin }) {
  const byAnother = origin || !author.bot;
  if (!mine && byAnother && inUse()) following = false;
  if (mine || following) follow();
  else newer.hidden = false;
}

// Changes a message, and keeps its buttons where they are if it is in use.
export function keepingPlace(message, change) {
  const held = !following && message === inUse();
  const before = message.getBoundingClientRect().bottom;
  change();
  if (held) scroller.scrollTop += message.getBoundingClientRect().bottom - before;
}

scroller.addEventListener("scroll", () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
  // The browser scrolls up too, when a message above shrinks.
  const byReader = scroller.scrollTop < lastTop && scroller.scrollHeight === lastHeight;
  if (atEnd || byReader) following = atEnd;
  if (atEnd) newer.hidden = true;
  [lastTop, lastHeight] = [scroller.scrollTop, scroller.scrollHeight];
});
newer.addEventListener("click", follow);

const resizes = new ResizeObserver(() => following && follow());
resizes.observe(scroller);
resizes.observe(byId("history"));
