// Building elements. Strings only ever become text nodes, so no name or source can inject markup.

import { say } from "./words.js";

const VERDICT_WORDS = { yes: "page.yes", no: "page.no", unsure: "page.unsure" };

export function verdictWord(verdict) {
  return say(VERDICT_WORDS[verdict]);
}

/**
 * `el("button", { class: "button", onclick: save, disabled: busy }, "Save")`.
 * A function is a listener. Null, undefined and false leave an attribute or a child out; `aria-*` keeps false.
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces the children. If the focused one had a `data-key`, its successor with that key takes the focus. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) ? document.activeElement.dataset.key : undefined;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** A decorative symbol from icons.css. */
export function icon(name) {
  return el("span", { class: "icon", "data-icon": name, "aria-hidden": true });
}

/** A tick, a cross or a question mark, which a screen reader says as a word. */
export function mark(verdict) {
  const attributes = { class: "mark", "data-verdict": verdict, role: "img", "aria-label": verdictWord(verdict) };
  return el("span", attributes, icon(verdict));
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}
