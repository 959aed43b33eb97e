// The form that a command or a button opens.

import { menu } from "./card.js";
import { byId, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { post } from "./server.js";
import { text } from "./text.js";

const [select, upload, paragraph] = [3, 19, 2];

export function openForm({ id, title, texts, inputs }) {
  const dialog = byId("dialog");
  const fields = inputs.map(field);
  const error = h("p.form-error", { role: "alert" });
  const cancel = h("button.button.style-2", { type: "button" }, text.cancel);
  const submit = h("button.button.style-1", { type: "submit" }, text.submit);
  const labels = inputs.map((input, i) =>
    h("label", {}, h("span", {}, input.label), input.description && h("small", {}, input.description), fields[i]));
  const notes = (texts ?? []).map((note) => h("div.content", {}, markdown({}).blocks(note)));
  const form = h("form", {}, h("h2", { id: "form-title" }, title), notes, labels, error, h("div.actions", {}, cancel, submit));

  cancel.onclick = () => dialog.close();
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit.click();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const outcome = await post("submit", filled(id, fields));
    submit.disabled = false;
    error.textContent = outcome.error ?? "";
    if (!outcome.error) dialog.close();
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}

function filled(id, fields) {
  const body = new FormData();
  body.set("id", id);
  for (const { files, value } of fields) {
    body.append("value", files?.[0]?.name ?? value);
    if (files?.length) body.append("file", files[0]);
  }
  return body;
}

// No maxlength: a browser would cut a long paste short without a word.
function field(input) {
  const shared = { placeholder: input.placeholder, required: input.required ?? true, spellcheck: "false", autocomplete: "off" };
  if (input.type === select) return menu(input);
  if (input.type === upload) return h("input", { ...shared, type: "file" });
  if (input.style === paragraph) return h("textarea", { ...shared, rows: 10, wrap: "off" }, input.value);
  return h("input", { ...shared, value: input.value });
}
