// The "speak with" screen: guests are placed and turned, and the server judges after each change.

import { el, fill, icon } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { button, choices, editor, newGuest, palette, toggle } from "./controls.js";
import { drawFloor, focusSpace, guestAt } from "./floor.js";
import { ReplyBox } from "./reply-box.js";
import { verdictView } from "./verdict.js";

const PIECES = [
  { figure: "man", kind: "person", sex: "man" },
  { figure: "woman", kind: "person", sex: "woman" },
  { figure: "duo", kind: "duo" },
  { figure: "dog", kind: "dog" },
  { figure: "plant", kind: "plant" },
];
const DIRECTIONS = {
  left: "picture_page.left",
  back: "picture_page.back",
  front: "picture_page.front",
  right: "picture_page.right",
};
const DUO_SEXES = { man: "picture_page.men", woman: "picture_page.women", both: "picture_page.both" };
const WANTED = { man: "picture_page.a_man", woman: "picture_page.a_woman" };
// More spaces than this would be too small for a finger.
const LONGEST_SIDE = 7;

const part = (id) => document.getElementById(id);
const verdict = new ReplyBox(part("floor-verdict"), "check", verdictView);
const state = { rows: 3, columns: 5, wanted: "man", piece: PIECES[0], guests: [], holder: null, selected: null };

export function startSpeak() {
  part("add-row").onclick = () => change(state, { rows: state.rows + 1 });
  part("add-column").onclick = () => change(state, { columns: state.columns + 1 });
  part("clear-floor").onclick = () => change(state, { guests: [], holder: null, selected: null });
  draw();
}

function change(target, values) {
  Object.assign(target, values);
  draw();
  if (!state.holder) return verdict.clear();
  const guests = state.guests.map(({ id, piece, sex, facing, at }) => ({ id, kind: piece.kind, sex, facing, at }));
  return verdict.ask({ guest: state.holder.id, preference: { kind: "speak_with", sex: state.wanted }, guests });
}

function choose(values) {
  Object.assign(state, values);
  draw();
}

function tap(at) {
  const standing = guestAt(state.guests, at);
  if (standing) return choose({ selected: standing });
  const { piece, guests } = state;
  const guest = { ...newGuest(piece, guests), sex: piece.sex, at };
  return change(state, { guests: [...guests, guest], holder: state.holder ?? guest, selected: guest });
}

function remove(guest) {
  const guests = state.guests.filter((other) => other !== guest);
  change(state, { guests, holder: state.holder === guest ? null : state.holder, selected: null });
  focusSpace(part("floor"), guest.at);
}

function draw() {
  const prompt = state.holder ? say("picture_page.turn_holder") : say("picture_page.place_holder");
  if (part("floor-prompt").textContent !== prompt) fill(part("floor-prompt"), prompt);
  fill(part("wanted"), options(state, "wanted", WANTED));
  fill(
    part("floor-palette"),
    palette(PIECES, state.piece, (piece) => choose({ piece })),
  );
  drawFloor(part("floor"), state, tap);
  fill(part("floor-editor"), state.selected && guestEditor(state.selected));
  part("add-row").disabled = state.rows >= LONGEST_SIDE;
  part("add-column").disabled = state.columns >= LONGEST_SIDE;
}

function guestEditor(guest) {
  const arrow = (direction) => el("span", { class: "arrow", "data-direction": direction }, icon("back"));
  return editor(
    guest.id,
    [
      toggle("holder", guest === state.holder, () => change(state, { holder: guest }), say("picture_page.has_card")),
      button("remove", () => remove(guest), say("picture_page.remove"), { class: "button quiet" }),
    ],
    guest.piece.kind !== "plant" && choices(say("picture_page.facing"), options(guest, "facing", DIRECTIONS, arrow)),
    guest.piece.kind === "duo" && choices(say("picture_page.envelope"), options(guest, "sex", DUO_SEXES)),
  );
}

/** A button for each value that `target[field]` can have. */
function options(target, field, labels, symbol = () => null) {
  return Object.entries(labels).map(([value, label]) =>
    toggle(value, target[field] === value, () => change(target, { [field]: value }), [symbol(value), say(label)]),
  );
}
