// Where the referee types what was shouted. It is never drawn again, so it keeps its focus and the keyboard.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { form, textField } from "./controls.js";

/** `submit(name)` returns true if it took the name. What is typed survives a reload. */
export function createNameField(session, submit) {
  const field = textField({
    "aria-label": say("page.name"),
    placeholder: say("page.who_was_named"),
    enterkeyhint: "go",
    value: session.notes.draft,
    oninput: () => session.note({ draft: field.value, typedIn: session.state?.quest }),
  });

  function set(text) {
    field.value = text;
    session.note({ draft: text, typedIn: null });
  }

  function send() {
    const name = field.value.trim();
    focus();
    if (name && submit(name)) set("");
  }

  function focus() {
    field.focus({ preventScroll: true });
  }

  session.addEventListener("bounce", (event) => field.value || set(event.detail));
  const element = form(
    { class: "field-row name-field" },
    send,
    field,
    el("button", { class: "button primary" }, say("page.check")),
  );
  return { element, focus, send };
}
