// Shows the app's drawing. It knows no game and no layout: it only makes SVG of what it is sent.

import { photoAddress } from "./photos.js";

/**
 * @typedef {{transform: string, opacity: number}} Pose
 * @typedef {{id: number, pose: Pose, from: Pose | null, seconds: number, delay: number}} Motion
 * @typedef {[string, Record<string, string | number>, (string | Shape[])?, Motion?]} Shape
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();
/** @type {WeakMap<Element, string>} */
const poses = new WeakMap();

/** @param {Shape} shape */
export function make([tag, attributes, content]) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (attributes["data-photo"]) {
    photoAddress(String(attributes["data-photo"]), Number(attributes["data-bytes"])).then((address) =>
      element.setAttribute("href", address),
    );
  }
  if (typeof content === "string") element.textContent = content;
  else if (content) draw(element, content);
  return element;
}

/**
 * What has not changed stays in place, so that pictures do not flicker and groups can glide.
 * @param {Element} parent
 * @param {Shape[]} shapes
 */
export function draw(parent, shapes) {
  const spare = new Map([...parent.children].map((child) => [madeFrom.get(child), child]));
  const wanted = shapes.map((shape) => {
    const [tag, attributes, content, motion] = shape;
    const isGroup = tag === "g" && Array.isArray(content);
    const name = JSON.stringify(isGroup ? [attributes, motion && motion.id] : shape);
    const element = spare.get(name) || make(isGroup ? [tag, attributes] : shape);
    spare.delete(name);
    madeFrom.set(element, name);
    if (isGroup) draw(element, content);
    if (motion) move(/** @type {SVGElement} */ (element), motion);
    return element;
  });
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @param {SVGElement} group
 * @param {Motion} motion
 */
function move(group, { pose, from, seconds, delay }) {
  const last = poses.get(group);
  if (last === JSON.stringify(pose)) return;
  poses.set(group, JSON.stringify(pose));
  Object.assign(group.style, pose);
  const start = last ? JSON.parse(last) : from;
  if (!start || !seconds || matchMedia("(prefers-reduced-motion)").matches) return;
  const timing = { duration: seconds * 1000, delay: delay * 1000, easing: "ease-out" };
  group.animate([start, pose], { ...timing, fill: "backwards" });
}
