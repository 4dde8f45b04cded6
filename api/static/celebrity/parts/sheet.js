// A sheet that slides over the screen: a modal dialog, so Escape and a phone's back gesture close it.

import { el, fill } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { button, iconButton } from "./controls.js";

export function openSheet(title, onclose = () => {}) {
  const body = el("div", { class: "sheet-body stack" });
  const heading = el("h2", { tabindex: -1, autofocus: true }, title);
  const dialog = el(
    "dialog",
    { class: "sheet", "aria-label": title, onclick: (event) => event.target === dialog && close(), oncancel: close },
    el("div", { class: "sheet-title" }, heading, iconButton("no", say("page.close"), close)),
    body,
  );

  function close() {
    dialog.close();
    dialog.remove();
    onclose();
    // Chromium gives a field its focus back without its caret, and what is typed then goes nowhere.
    const focused = document.activeElement;
    focused.blur();
    focused.focus({ preventScroll: true });
  }

  document.body.append(dialog);
  dialog.showModal();
  const closing = (act) => () => {
    close();
    act();
  };
  return { show: (...children) => fill(body, children), close, closing };
}

/** Each option is `[label, action, symbol]`, or false. */
export function openMenu(title, options, introduction) {
  const sheet = openSheet(title);
  const buttons = options.filter(Boolean).map(([label, act, symbol]) => button(label, sheet.closing(act), { symbol }));
  sheet.show(introduction, el("div", { class: "menu stack" }, buttons));
}

/** Asks before something that cannot be taken back. */
export function confirmFirst(question, consequence, label, proceed) {
  const sheet = openSheet(question);
  const confirm = button(label, sheet.closing(proceed), { look: "primary" });
  sheet.show(
    el("p", {}, consequence),
    el("div", { class: "row even" }, button(say("page.cancel"), sheet.close), confirm),
  );
}
