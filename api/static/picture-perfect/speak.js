// The "speak with" screen: guests are placed and turned, and the server judges after each change.

import { el, fill, icon } from "../shared/dom.js";
import { button, choices, editor, freeNumber, palette, toggle } from "./controls.js";
import { drawFloor, focusSpace, guestAt } from "./floor.js";
import { ReplyBox } from "./reply-box.js";
import { verdictView } from "./verdict.js";

const PIECES = [
  { name: "Man", kind: "person", sex: "man" },
  { name: "Woman", kind: "person", sex: "woman" },
  { name: "Duo", kind: "duo" },
  { name: "Dog", kind: "dog" },
  { name: "Plant", kind: "plant" },
];
const DIRECTIONS = { left: "Left", back: "Back", front: "Front", right: "Right" };
const DUO_SEXES = { man: "Men", woman: "Women", both: "Both" };
const WANTED = { man: "a man", woman: "a woman" };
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
  const number = freeNumber(guests);
  const guest = { id: `${piece.name} ${number}`, number, piece, sex: piece.sex, at };
  return change(state, { guests: [...guests, guest], holder: state.holder ?? guest, selected: guest });
}

function remove(guest) {
  const guests = state.guests.filter((other) => other !== guest);
  change(state, { guests, holder: state.holder === guest ? null : state.holder, selected: null });
  focusSpace(part("floor"), guest.at);
}

function draw() {
  const prompt = state.holder
    ? "Turn that guest like the dot on the envelope, and place the neighbours."
    : "Pick the guest who has the card, then tap the space where they stand.";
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
      toggle("holder", guest === state.holder, () => change(state, { holder: guest }), "Has the card"),
      button("remove", () => remove(guest), "Remove", { class: "button quiet" }),
    ],
    guest.piece.kind !== "plant" && choices("Facing", options(guest, "facing", DIRECTIONS, arrow)),
    guest.piece.kind === "duo" && choices("What the envelope says", options(guest, "sex", DUO_SEXES)),
  );
}

/** A button for each value that `target[field]` can have. */
function options(target, field, labels, symbol = () => null) {
  return Object.entries(labels).map(([value, label]) =>
    toggle(value, target[field] === value, () => change(target, { [field]: value }), [symbol(value), label]),
  );
}
