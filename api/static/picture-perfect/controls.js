// The buttons that the floor and the photo share.

import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";

const FIGURES = {
  man: "picture_page.man",
  woman: "picture_page.woman",
  guest: "picture_page.guest",
  duo: "picture_page.duo",
  dog: "picture_page.dog",
  plant: "picture_page.plant",
};

/** `key` keeps the focus on the button when its screen is drawn again. */
export function button(key, onclick, content, attributes = {}) {
  return el("button", { class: "button", type: "button", "data-key": key, onclick, ...attributes }, content);
}

export function toggle(key, pressed, onclick, content, attributes = {}) {
  return button(key, onclick, content, { "aria-pressed": pressed, ...attributes });
}

export function portrait(piece) {
  return el("span", { class: "portrait", "data-piece": piece.figure, "aria-hidden": true });
}

export function palette(pieces, chosen, choose) {
  return pieces.map((piece) =>
    toggle(piece.figure, piece === chosen, () => choose(piece), [portrait(piece), say(FIGURES[piece.figure])]),
  );
}

/** The panel for the selected guest. */
export function editor(title, remove, ...rows) {
  const heading = el("div", { class: "editor-title" }, el("h3", {}, title), remove);
  return el("div", { class: "panel editor" }, heading, rows);
}

export function choices(label, ...buttons) {
  return el("div", { class: "row even choices", role: "group", "aria-label": label }, buttons);
}

/** With the lowest number that no guest has. The server's sentences call a guest by their `id`. */
export function newGuest(piece, guests) {
  let number = 1;
  while (guests.some((guest) => guest.number === number)) number += 1;
  return { id: `${say(FIGURES[piece.figure])} ${number}`, number, piece };
}

/** `[right, down]` for an arrow key, else undefined. */
export function arrowStep(event) {
  return { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
}
