// Draws one message.

import { avatar, nameOf } from "./avatar.js";
import { attachment, drawComponent } from "./card.js";
import { h } from "./dom.js";
import { text } from "./text.js";
import { formatTime } from "./time.js";

const cardFlag = 1 << 15;

// Every part has its place even when empty, so that an edit moves none of the others.
export function drawMessage(message, read) {
  const loose = message.flags & cardFlag ? [] : message.attachments;
  return h(
    message.private ? "article.message.private" : "article.message",
    { "data-id": message.id, "data-deletable": message.deletable, "data-mine": message.mine, tabindex: -1 },
    origin(message),
    avatar(message.author),
    byline(message),
    message.loading
      ? h("div.content.thinking", {}, h("i"), h("i"), h("i"), text.thinking)
      : h("div.content", {}, read.blocks(message.content)),
    h("div.stack", {}, loose.map(attachment)),
    h("div.stack", {}, message.components.map((part) => drawComponent(part, message.attachments, read))),
    message.private && h("div.only-you", {}, `${text.onlyYou} · `, h("button.dismiss", {}, text.dismiss)),
  );
}

function origin({ interaction_metadata: origin, line }) {
  if (!origin || !line) return null;
  return h("div.origin", {}, avatar(origin.user), h("b", {}, nameOf(origin.user)), "›", h("span.line", { title: line }, line));
}

function byline(message) {
  return h(
    "div.byline",
    {},
    h("b", {}, nameOf(message.author)),
    message.author.bot && h("span.tag", {}, "APP"),
    h("time", { datetime: message.timestamp }, formatTime(new Date(message.timestamp), "t")),
    h("button.more", { "aria-label": text.more, "aria-haspopup": "true" }, "⋯"),
  );
}
