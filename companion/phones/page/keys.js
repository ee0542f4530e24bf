// A keyboard's keys go to the app, which has the focus and the bindings, as in its own window.

/** @type {Record<string, string>} */
const NAMES = {
  Backspace: "backspace",
  Delete: "delete",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
};

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  if (isShortcut) return event.key === "z" ? "undo" : "";
  if (event.key === "Tab" && event.shiftKey) return "shift-tab";
  return NAMES[event.key] || ([...event.key].length === 1 ? event.key : "");
}

/** @param {(key: string) => void} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (key) event.preventDefault();
    if (key && !(event.repeat && (key === "enter" || key === "undo"))) send(key);
  });
  // Firefox presses the focused button when the space bar comes up.
  addEventListener("keyup", (event) => {
    if (nameOf(event)) event.preventDefault();
  });

  // Back closes a sheet, as Escape does, and does not leave the table.
  const stay = () => history.pushState("staying", "");
  addEventListener("popstate", () => {
    stay();
    send("escape");
  });
  // A browser skips an entry of its history that was made before any touch.
  addEventListener("pointerup", () => {
    if (history.state !== "staying" && !location.pathname.match(/^\/\w{0,31}\/$/)) stay();
  });
}
