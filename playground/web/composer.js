// The message box and its files.

import { act, showError } from "./act.js";
import { fileSize } from "./card.js";
import { byId, h, onClick } from "./dom.js";
import { follow } from "./scroll.js";
import * as suggestions from "./suggestions.js";
import { text as words } from "./text.js";

const box = byId("box");
const picker = byId("picker");
let files = [];
let lastSent = "";

// Resolves to whether the text went through. If not, its files stay attached.
export async function sendWithFiles(text) {
  const attached = files;
  const body = new FormData();
  body.set("text", text);
  attached.forEach((file) => body.append("file", file));
  lastSent = text;
  setFiles([]);
  follow();
  const sent = await act("send", body);
  if (!sent) setFiles([...attached, ...files]);
  return sent;
}

export function clearComposer() {
  lastSent = "";
  setFiles([]);
  setText("");
}

function setText(text) {
  box.value = text;
  changed();
}

function changed() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  suggestions.refresh();
}

function setFiles(list) {
  files = list;
  byId("files").replaceChildren(...files.map((file, i) =>
    h("button", { type: "button", "data-index": i, title: words.remove }, file.name, h("small", {}, fileSize(file.size)), "✕")));
}

// In a command, a file is the value of the option that the line ends with.
function addFiles(added) {
  if (!added.length) return;
  setFiles([...files.filter((file) => !added.some(({ name }) => name === file.name)), ...added]);
  if (/^\s*\/.*:\s*$/s.test(box.value)) setText(`${box.value}${added[0].name} `);
  box.focus();
}

suggestions.onTake((item) => {
  setText(item.line);
  box.focus();
  if (item.file && files.length) setText(`${item.line}${files.at(-1).name} `);
  else if (item.file) picker.click();
});

byId("composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  if (!text.trim() && !files.length) return;
  setText("");
  if (!(await sendWithFiles(text)) && !box.value) {
    setText(text);
    suggestions.close();
  }
});

box.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (suggestions.handleKey(event)) return event.preventDefault();
  if (event.key === "Enter" && !event.shiftKey) box.form.requestSubmit();
  else if (event.key === "ArrowUp" && !box.value) setText(lastSent);
  else return;
  event.preventDefault();
});
box.addEventListener("input", () => {
  showError();
  changed();
});
box.addEventListener("focus", suggestions.refresh);
box.addEventListener("blur", suggestions.close);
box.addEventListener("paste", (event) => addFiles([...event.clipboardData.files]));

byId("attach").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  addFiles([...picker.files]);
  picker.value = "";
});
onClick(byId("files"), "button", (chip) => setFiles(files.toSpliced(chip.dataset.index, 1)));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  addFiles([...event.dataTransfer.files]);
});

// Typing anywhere types in the box.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !target.closest("dialog")) box.focus();
});
