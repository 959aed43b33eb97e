// A stand-in for each user's picture, since the page fetches nothing from elsewhere.

import { h } from "./dom.js";

export const nameOf = (user) => user.global_name ?? user.username;

export function avatar(user) {
  if (user.bot) return h("img.avatar", { src: "icon.svg", alt: "" });
  const number = nameOf(user).match(/\d$/)?.[0];
  return h(`span.avatar.tint-${(number ?? 0) % 4}`, { "aria-hidden": "true" }, [...nameOf(user)][0] + (number ?? ""));
}
