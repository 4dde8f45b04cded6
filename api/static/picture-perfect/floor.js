// The floor grid, drawn as the photographer sees it: row 0 is at the bottom.

import { el, fill, icon } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { arrowStep, button, portrait } from "./controls.js";

const FACING = {
  left: "picture_page.facing_left",
  back: "picture_page.facing_back",
  front: "picture_page.facing_front",
  right: "picture_page.facing_right",
};

export function guestAt(guests, [row, column]) {
  return guests.find(({ at }) => at[0] === row && at[1] === column);
}

export function focusSpace(floor, at) {
  floor.querySelector(`[data-key="${at}"]`)?.focus();
}

export function drawFloor(floor, state, tap) {
  const spaces = [];
  for (let row = state.rows - 1; row >= 0; row -= 1) {
    for (let column = 0; column < state.columns; column += 1) spaces.push(space(floor, state, [row, column], tap));
  }
  floor.style.setProperty("--columns", state.columns);
  fill(floor, spaces);
}

function space(floor, { guests, holder, selected }, at, tap) {
  const guest = guestAt(guests, at);
  const about = guest
    ? [guest.id, guest.facing && say(FACING[guest.facing]), guest === holder && say("picture_page.holds")]
    : [say("picture_page.empty")];
  const content = guest && [
    portrait(guest.piece),
    el("span", { class: "number" }, guest.number),
    guest === holder && el("span", { class: "badge" }, icon("list")),
  ];
  return button(`${at}`, () => tap(at), content, {
    class: "space",
    "aria-label": say("picture_page.space", {
      row: at[0] + 1,
      column: at[1] + 1,
      about: about.filter(Boolean).join(", "),
    }),
    "aria-pressed": guest && guest === selected,
    "data-facing": guest?.facing,
    // One stop for Tab; the arrow keys reach the other spaces.
    tabindex: `${at}` === `${selected?.at ?? [0, 0]}` ? 0 : -1,
    onkeydown(event) {
      const step = arrowStep(event);
      if (!step) return;
      event.preventDefault();
      focusSpace(floor, [at[0] - step[1], at[1] + step[0]]);
    },
  });
}
