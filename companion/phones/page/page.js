// One display of the app: it shows each page that it is sent, and sends touches back.

import { buzz, playSound, stayAwake } from "./device.js";
import { draw, make } from "./drawing.js";
import { listenToKeys } from "./keys.js";
import { Line } from "./line.js";

/**
 * @typedef {import("./drawing.js").Shape} Shape
 * @typedef {{box: number[], name: string, accepts?: string}} Control
 * @typedef {{serial: number, size: number[], language: string, shapes: Shape[], stays_awake?: boolean,
 *   controls: Control[], words: {away: string, gone: string, sending: string}}} Page
 */

const MOVE_MS = 40;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [frame, buttons, status] = [find("main"), find("#controls"), find("#status")];
const picker = /** @type {HTMLInputElement} */ (find("input"));
/** @type {Page} */
let page = {
  serial: 0,
  size: [800, 480],
  language: "en",
  shapes: [],
  controls: [],
  words: { away: "…", gone: "…", sending: "…" },
};
/** @type {Map<number | string, number>} By finger. */
const movedAt = new Map();

// A code that this browser has used already leads to its key.
const usedCode = `key:${location.pathname.split("/")[1]}`;
const keptKey = localStorage.getItem(usedCode);
localStorage.removeItem(usedCode);
if (keptKey) {
  keep(keptKey);
  history.replaceState(null, "", `../${keptKey}/`);
}

const line = new Line({
  open: sayShape,
  message: take,
  lost: () => (status.textContent = page.words.away),
  refused: () => end(page.words.gone),
});

function sayShape() {
  line.send({ type: "shape", is_upright: innerHeight > innerWidth, language: navigator.language });
}

/** @param {string} key */
function keep(key) {
  for (const name of ["", location.pathname.split("/")[1]]) localStorage.setItem(`key:${name}`, key);
}

/** @param {any} message */
function take(message) {
  if (message.key) {
    keep(message.key);
    history.replaceState(null, "", `../${message.key}/`);
  }
  if (message.farewell) end(message.farewell);
  if (message.sound) playSound(message.sound, message.volume);
  if (message.buzz) buzz();
  if (message.download) {
    const href = `files/${encodeURIComponent(message.download)}`;
    Object.assign(document.createElement("a"), { href, download: message.download }).click();
  }
  if (!message.page) return;
  for (const name of [...message.forget, ...Object.keys(message.parts)]) {
    const old = document.getElementById(name);
    if (old) old.remove();
  }
  for (const part of Object.values(message.parts)) find("defs").append(make(part));
  status.textContent = "";
  show(message.page);
  if (page.stays_awake) stayAwake();
}

/** @param {string} words */
function end(words) {
  line.end();
  show({ ...page, shapes: [], controls: [] });
  status.textContent = words;
}

/** @param {Page} next */
function show(next) {
  page = next;
  document.documentElement.lang = page.language;
  frame.dataset.serial = String(page.serial);
  find("svg").setAttribute("viewBox", `0 0 ${page.size.join(" ")}`);
  draw(find("svg > g"), page.shapes);
  while (buttons.children.length > page.controls.length) buttons.children[page.controls.length].remove();
  page.controls.forEach(({ box, name }, index) => {
    const button = buttons.children[index] || buttons.appendChild(document.createElement("button"));
    const [left, top, width, height] = box.map((at, n) => `${(100 * at) / page.size[n % 2]}%`);
    Object.assign(/** @type {HTMLElement} */ (button).style, { left, top, width, height });
    button.setAttribute("aria-label", name);
    button.setAttribute("tabindex", "-1");
  });
  fit();
}

function fit() {
  const scale = Math.min(innerWidth / page.size[0], innerHeight / page.size[1]);
  const [w, h] = page.size.map((side) => side * scale);
  const [left, top] = [(innerWidth - w) / 2, (innerHeight - h) / 2];
  const place = Object.entries({ left, top, width: w, height: h });
  for (const [name, pixels] of place) frame.style.setProperty(name, `${pixels}px`);
}

/** @param {MouseEvent} event */
function onPage(event) {
  const { left, top, width } = frame.getBoundingClientRect();
  const scale = page.size[0] / width;
  const [x, y] = [event.clientX - left, event.clientY - top].map((at) => Math.round(at * scale));
  return { x, y };
}

/**
 * Each finger has its own pace, or one would silence the other in a pinch.
 * @param {number | string} finger
 * @param {Event} event
 */
function isTooSoon(finger, event) {
  if (event.timeStamp - (movedAt.get(finger) || 0) < MOVE_MS * Math.max(1, movedAt.size - 1)) return true;
  movedAt.set(finger, event.timeStamp);
  return false;
}

for (const phase of ["down", "move", "up", "cancel"]) {
  addEventListener(`pointer${phase}`, (anyEvent) => {
    const event = /** @type {PointerEvent} */ (anyEvent);
    if (event.button > 0 || status.textContent) return;
    if (phase === "move" && (!event.buttons || isTooSoon(event.pointerId, event))) return;
    if (phase !== "move") movedAt.delete(event.pointerId);
    const finger = Math.abs(event.pointerId) % 2 ** 31;
    line.send({ type: "touch", phase, finger, serial: page.serial, ...onPage(event) });
  });
}

buttons.addEventListener("click", (event) => {
  const control = [...buttons.children].indexOf(/** @type {Element} */ (event.target));
  const accepts = control >= 0 ? page.controls[control].accepts : undefined;
  if (accepts !== undefined) Object.assign(picker, { accept: accepts, value: "" }).click();
  // Only a screen reader's press: a finger's own touch has been sent already.
  else if (control >= 0 && !event.detail) line.send({ type: "press", control, serial: page.serial });
});

picker.addEventListener("change", async () => {
  const body = picker.files && picker.files[0];
  if (!body) return;
  status.textContent = page.words.sending;
  // Whatever comes of it, the app says so on the page.
  await fetch(`files?name=${encodeURIComponent(body.name)}`, { method: "POST", body }).catch(
    () => null,
  );
  if (status.textContent === page.words.sending) status.textContent = "";
});

addEventListener("wheel", (event) => {
  if (isTooSoon("wheel", event)) return;
  line.send({ type: "wheel", steps: -Math.sign(event.deltaY), ...onPage(event) });
});

listenToKeys((key) => {
  if (!status.textContent) line.send({ type: "key", key });
});

// A page that the browser keeps, to come forward to, shows nothing that was on it.
addEventListener("pagehide", () => show({ ...page, shapes: [], controls: [] }));
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("resize", () => {
  fit();
  sayShape();
});
