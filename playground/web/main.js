// Joins the parts, and draws what surrounds the messages.

import { act, showError } from "./act.js";
import { avatar, nameOf } from "./avatar.js";
import { forgetPrivate, setRoom, showChanges, showHistory } from "./channel.js";
import { clearComposer, sendWithFiles } from "./composer.js";
import { byId, h, morphChildren, onClick } from "./dom.js";
import { sit } from "./server.js";
import { setText, text } from "./text.js";
import { tickCountdowns } from "./time.js";

// Each tab is its own user, so that two side by side can play each other.
let seat = Number(sessionStorage.getItem("seat"));
let language = sessionStorage.getItem("language") ?? navigator.language.split("-")[0];

function connect() {
  sessionStorage.setItem("seat", seat);
  sessionStorage.setItem("language", language);
  sit(seat, language, { update, stopped: () => showStatus("", false) });
}

// Nothing of one user's may be left for the next to see.
function changeSeat(index) {
  seat = index;
  forgetPrivate();
  clearComposer();
  showError();
  connect();
}

function update({ room, messages }, whole) {
  if (room) showRoom(room);
  if (whole) showError();
  (whole ? showHistory : showChanges)(messages);
}

function showStatus(status, online) {
  byId("status").textContent = status;
  byId("stopped").hidden = Boolean(status);
  document.body.classList.toggle("online", online);
}

function showRoom(room) {
  setText(room.text);
  setRoom(room);
  showStatus(room.online ? text.running : text.starting, room.online);
  if (!room.languages.some(({ code }) => code === language)) language = room.languages[0].code;
  document.documentElement.lang = language;
  morphChildren(byId("language"), room.languages.map(({ code, name }) => h("option", { value: code }, name)));
  byId("language").value = language;
  byId("channel").textContent = room.channel;
  byId("crowd").checked = room.crowd;
  byId("box").placeholder = text.placeholder;
  morphChildren(byId("seats"), room.seats.map((user, i) =>
    h("label", {}, h("input", { type: "radio", name: "seat", value: i, checked: i === seat, "aria-label": nameOf(user) }),
      avatar(user), h("span.name", {}, nameOf(user)))));

  const examples = room.examples ?? [];
  morphChildren(byId("chips"), examples.map(({ line, about, crowd }) => h("button", { "data-example": line, "data-crowd": crowd, title: about }, line)));
  morphChildren(byId("cards"), examples.map(({ line, icon, about, crowd }) =>
    h("button", { "data-example": line, "data-crowd": crowd }, h("span.icon", { "aria-hidden": "true" }, icon), h("b", {}, line), h("small", {}, about))));
}

byId("seats").addEventListener("change", (event) => changeSeat(Number(event.target.value)));
byId("language").addEventListener("change", (event) => {
  language = event.target.value;
  connect();
});
byId("crowd").addEventListener("change", (event) => act("crowd", event.target.checked));
onClick(document, "[data-example]", async ({ dataset }) => {
  if ("crowd" in dataset) await act("crowd", true);
  sendWithFiles(dataset.example);
});
setInterval(tickCountdowns, 250);
connect();
if (matchMedia("(hover: hover)").matches) byId("box").focus();
