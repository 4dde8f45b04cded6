// The "picture with the star" screen: faces are marked, and the server judges their positions after each change.

import { fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { button, choices, editor, newGuest, palette, toggle } from "./controls.js";
import { drawLines, drawMarks, focusMark, onPhotoTap, openPhoto, pointAt } from "./photo.js";
import { ReplyBox } from "./reply-box.js";
import { verdictView } from "./verdict.js";

/** `taps` is how many taps go to one figure before the next begins. */
const PIECES = [
  { figure: "guest", kind: "person", taps: 1 },
  { figure: "duo", kind: "duo", taps: 2 },
  { figure: "dog", kind: "dog", taps: 1 },
  { figure: "plant", kind: "plant", taps: Infinity },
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
    fill(part("photo-error"), say("picture_page.no_picture", { file: file.name }));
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
  const guest = unfinished() ?? addGuest();
  state.marksMade += 1;
  const mark = { ...point, visible: true, guest, key: `mark-${state.marksMade}` };
  const piece = marksOf(guest).length + 1 < guest.piece.taps ? guest.piece : PIECES[0];
  change(state, { marks: [...state.marks, mark], selected: mark, piece });
  return mark;
}

function addGuest() {
  const guest = newGuest(state.piece, guests());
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
  if (unfinished()?.piece.kind === "duo") return say("picture_page.tap_other_face");
  if (unfinished()) return say("picture_page.tap_leaves");
  if (!state.holder) return say("picture_page.tap_holder");
  return state.star ? say("picture_page.tap_rivals") : say("picture_page.tap_star");
}

function markEditor(mark) {
  const { guest } = mark;
  return editor(
    guest.id,
    button("remove", () => remove(mark), say("picture_page.remove"), { class: "button quiet" }),
    choices(
      say("picture_page.about_face"),
      toggle("covered", !mark.visible, () => change(mark, { visible: !mark.visible }), say("picture_page.covered")),
      toggle("holder", guest === state.holder, () => cast(guest, "holder", "star"), say("picture_page.has_card")),
      toggle("star", guest === state.star, () => cast(guest, "star", "holder"), say("picture_page.star")),
    ),
  );
}
