// The buttons and fields that the screens are made of.

import { el, icon } from "../../shared/dom.js";

const MAX_TEXT_LENGTH = 200;

/** `look` is one of base.css's kinds of button. `key` keeps the focus on it when its screen is drawn again. */
export function button(label, onclick, { look = "", symbol, key = label, ...attributes } = {}) {
  const own = { type: "button", class: `button ${look}`, "data-key": key, onclick };
  return el("button", { ...own, ...attributes }, symbol && icon(symbol), label);
}

export function iconButton(symbol, label, onclick, attributes = {}) {
  return button(null, onclick, { look: "quiet", symbol, key: label, "aria-label": label, title: label, ...attributes });
}

/** No corrections and no suggestions: they mangle names, and the rules forbid finding answers. */
export function textField(attributes) {
  return el("input", {
    type: "text",
    class: "field",
    maxlength: MAX_TEXT_LENGTH,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "words",
    spellcheck: "false",
    writingsuggestions: "false",
    ...attributes,
  });
}

export function form(attributes, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { ...attributes, onsubmit }, children);
}

export function choice(label, attributes) {
  return el("label", { class: "choice" }, el("input", attributes), label);
}

export function errorNote(message) {
  return message ? el("p", { class: "notice error", role: "alert" }, message) : null;
}
