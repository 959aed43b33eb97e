// Draws what a message holds besides its content: files, buttons, menus and the parts of a card.

import { avatar } from "./avatar.js";
import { h } from "./dom.js";
import { link } from "./markdown.js";
import { text } from "./text.js";

const linkStyle = 5;
const pictureBox = { width: 520, height: 400 };

// The numbers are Discord's types of component.
export function drawComponent(part, files, read) {
  const inner = () => part.components.map((held) => drawComponent(held, files, read));
  const fileOf = (media) => files.find((file) => file.id === media.attachment_id);
  const colour = (number) => `--edge: #${number.toString(16).padStart(6, "0")}`;
  switch (part.type) {
    case 1:
      return h("div.row", {}, inner());
    case 2:
      return button(part);
    case 3:
      return menu(part);
    case 9:
      return h("div.section", {}, h("div", {}, inner()), drawComponent(part.accessory, files, read));
    case 10:
      return h("div.content", {}, read.blocks(part.content));
    case 11:
      return h("div.thumbnail", { role: "img", "aria-label": part.description }, avatar({ username: part.description ?? "?" }));
    case 12:
      return h("div.stack", {}, part.items.map(({ media, description }) =>
        fileOf(media) ? picture({ ...fileOf(media), description }) : h("div.elsewhere", {}, `${text.elsewhere} `, link(media.url, media.url))));
    case 13:
      return attachment(fileOf(part.file));
    case 14:
      return h("hr");
    case 17:
      return h("div.card", { style: part.accent_color ? colour(part.accent_color) : false }, inner());
  }
}

export function attachment(file) {
  if (file.content_type?.startsWith("image/")) return picture(file);
  return h("a.file", { href: `files/${file.id}`, download: file.filename },
    h("span.file-icon", { "aria-hidden": "true" }, "↓"), h("span", {}, h("b", {}, file.filename), h("small", {}, fileSize(file.size))));
}

export function fileSize(bytes) {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 1 << 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / (1 << 20)).toFixed(1)} MiB`;
}

// The size is set before the picture loads, so that nothing jumps.
function picture(file) {
  const scale = Math.min(1, pictureBox.width / file.width, pictureBox.height / file.height);
  const size = file.width ? { width: Math.ceil(file.width * scale), height: Math.ceil(file.height * scale) } : {};
  const src = `files/${file.id}`;
  return h("a.picture", { href: src, target: "_blank" }, h("img", { src, alt: file.description ?? file.filename, title: file.description, ...size }));
}

function button(b) {
  const caption = [b.emoji && h("span", {}, b.emoji.name), b.label && h("span", {}, b.label)].filter(Boolean);
  if (b.style === linkStyle) return link(b.url, [...caption, "↗"], "a.button.style-2");
  // A button that is really disabled would drop the focus.
  return h(`button.button.style-${b.style}`, { "data-press": b.custom_id, "aria-disabled": b.disabled ? "true" : false }, caption);
}

export function menu({ placeholder, options, disabled, value, required }) {
  return h("select.menu", { "aria-label": placeholder, disabled },
    h("option", { value: "", hidden: required !== false }, placeholder),
    options.map((option) => h("option", { value: option.value, selected: option.value === value }, option.label)));
}
