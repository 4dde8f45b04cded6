// The "picture with the star" screen: faces are marked, and the server judges their positions after each change.

import { fill } from "../shared/dom.js";
import { button, choices, editor, freeNumber, palette, toggle } from "./controls.js";
import { drawLines, drawMarks, focusMark, onPhotoTap, openPhoto, pointAt } from "./photo.js";
import { ReplyBox } from "./reply-box.js";
import { verdictView } from "./verdict.js";

/** `taps` is how many taps go to one figure before the next begins. */
const PIECES = [
  { name: "Guest", kind: "person", taps: 1 },
  { name: "Duo", kind: "duo", taps: 2 },
  { name: "Dog", kind: "dog", taps: 1 },
  { name: "Plant", kind: "plant", taps: Infinity },
];
const NO_MARKS = { marks: [], piece: PIECES[0], holder: null, star: null, selected: null };

const part = (id) => document.getElementById(id);
const state = { ...NO_MARKS, marksMade: 0 };
const verdict = new ReplyBox(part("photo-verdict"), "check", (reply) => {
  drawLines(reply.distances, state.holder);
  return verdictView(reply);
});

export function startPicture() {
  for (const input of document.querySelectorAll("input[type=file]")) input.onchange = () => takeFile(input);
  onPhotoTap(addMark);
  part("add-mark").onclick = () => focusMark(addMark(pointAt(0.5, 0.5)));
  part("clear-marks").onclick = () => change(state, NO_MARKS);
}

async function takeFile(input) {
  const [file] = input.files;
  if (!file) return;
  // Otherwise choosing the same file again would go unnoticed.
  input.value = "";
  part("photo-error").hidden = true;
  try {
    await openPhoto(file);
  } catch {
    part("photo-error").hidden = false;
    fill(part("photo-error"), `This browser cannot show ${file.name} as a picture. Try a JPEG or a PNG.`);
    return;
  }
  part("no-photo").hidden = true;
  part("marking").hidden = false;
  change(state, NO_MARKS);
}

const guests = () => [...new Set(state.marks.map((mark) => mark.guest))];
const marksOf = (guest) => state.marks.filter((mark) => mark.guest === guest);
const unfinished = () =>
  guests().find((guest) => guest.piece === state.piece && marksOf(guest).length < guest.piece.taps);

function change(target, values) {
  Object.assign(target, values);
  draw();
  drawLines([]);
  if (!state.holder || !state.star) return verdict.clear();
  return verdict.ask({
    guest: state.holder.id,
    preference: { kind: "picture_with", star: state.star.id },
    guests: guests().map((guest) => ({
      id: guest.id,
      kind: guest.piece.kind,
      photo: marksOf(guest).map(({ x, y, visible }) => ({ x, y, visible })),
    })),
  });
}

function choose(values) {
  Object.assign(state, values);
  draw();
}

function addMark(point) {
  const guest = unfinished() ?? newGuest();
  state.marksMade += 1;
  const mark = { ...point, visible: true, guest, key: `mark-${state.marksMade}` };
  const piece = marksOf(guest).length + 1 < guest.piece.taps ? guest.piece : PIECES[0];
  change(state, { marks: [...state.marks, mark], selected: mark, piece });
  return mark;
}

function newGuest() {
  const number = freeNumber(guests());
  const guest = { id: `${state.piece.name} ${number}`, number, piece: state.piece };
  if (state.holder) state.star ??= guest;
  else state.holder = guest;
  return guest;
}

function remove(mark) {
  const marks = state.marks.filter((other) => other !== mark);
  const ifMarked = (guest) => (marks.some((other) => other.guest === guest) ? guest : null);
  change(state, { marks, holder: ifMarked(state.holder), star: ifMarked(state.star), selected: null });
  part("add-mark").focus({ preventScroll: true });
}

/** A guest who had the other role swaps with whoever had this one. */
function cast(guest, role, otherRole) {
  change(state, { [role]: guest, [otherRole]: state[otherRole] === guest ? state[role] : state[otherRole] });
}

function draw() {
  if (part("photo-prompt").textContent !== prompt()) fill(part("photo-prompt"), prompt());
  fill(
    part("photo-palette"),
    palette(PIECES, state.piece, (piece) => choose({ piece })),
  );
  drawMarks(state, (selected) => choose({ selected }), change);
  fill(part("photo-editor"), state.selected && markEditor(state.selected));
}

function prompt() {
  if (unfinished()?.piece.kind === "duo") return "Tap the duo's other face.";
  if (unfinished()) return "Tap more leaves, above all the nearest. Then pick Guest to go on.";
  if (!state.holder) return "Tap the face of the guest who has the card.";
  return state.star ? "Tap every other face near the star. Pinch to zoom in." : "Tap the star's face.";
}

function markEditor(mark) {
  const { guest } = mark;
  return editor(
    guest.id,
    button("remove", () => remove(mark), "Remove", { class: "button quiet" }),
    choices(
      "About this face",
      toggle("covered", !mark.visible, () => change(mark, { visible: !mark.visible }), "Covered"),
      toggle("holder", guest === state.holder, () => cast(guest, "holder", "star"), "Has the card"),
      toggle("star", guest === state.star, () => cast(guest, "star", "holder"), "The star"),
    ),
  );
}
