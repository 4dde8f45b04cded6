// The photo with its marks and lines. Positions are in its own pixels, whatever size it is shown at.
// Browsers apply EXIF rotation both to what they show and to naturalWidth and naturalHeight, so the two agree.

import { el, fill, icon, svg } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { arrowStep, button } from "./controls.js";

const image = document.getElementById("photo-image");
const lines = document.getElementById("photo-lines");
const marks = document.getElementById("photo-marks");

/** Rejects if the file is no picture that this browser can show, and then keeps the photo from before. */
export async function openPhoto(file) {
  const probe = el("img", { src: URL.createObjectURL(file) });
  try {
    await probe.decode();
  } catch (error) {
    URL.revokeObjectURL(probe.src);
    throw error;
  }
  URL.revokeObjectURL(image.src);
  image.src = probe.src;
  image.alt = say("picture_page.your_guests");
  image.parentElement.style.setProperty("--shape", probe.naturalWidth / probe.naturalHeight);
}

export function onPhotoTap(handle) {
  image.addEventListener("click", (event) => {
    const box = image.getBoundingClientRect();
    handle(pointAt((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height));
  });
}

/** From shares of the width and the height. Not rounded, which would spoil a small photo that is shown larger. */
export function pointAt(across, down) {
  const within = (share) => Math.min(1, Math.max(0, share));
  return { x: within(across) * image.naturalWidth, y: within(down) * image.naturalHeight };
}

export function focusMark(mark) {
  marks.querySelector(`[data-key="${mark.key}"]`).focus();
}

export function drawMarks(state, select, move) {
  fill(
    marks,
    state.marks.map((mark) => markButton(mark, state, select, move)),
  );
}

/** The card holder's lines are solid and the rivals' dashed. */
export function drawLines(distances, holder) {
  const ownLast = [...distances].sort((one, other) => (one.guest === holder?.id) - (other.guest === holder?.id));
  fill(
    lines,
    ownLast.map(({ guest, start, end }) => {
      const [[x1, y1], [x2, y2]] = [percent(...start), percent(...end)];
      const strokes = ["outline", "stroke"].map((name) => svg("line", { class: name, x1, y1, x2, y2 }));
      return svg("g", { class: guest === holder?.id ? "own" : "rival" }, strokes);
    }),
    labels(distances),
  );
}

/** One label at each face, above or below it, on the side away from the star. */
function labels(distances) {
  const byFace = new Map();
  for (const line of distances) byFace.set(`${line.start}`, [...(byFace.get(`${line.start}`) ?? []), line]);
  return [...byFace.values()].map((group) => {
    const [{ start, end }] = group;
    const [x, y] = percent(...start);
    const dy = end[1] - start[1] > Math.abs(end[0] - start[0]) / 2 ? -23 : 23;
    return svg("text", { x, y, dy }, group.map(({ pixels }) => Math.round(pixels)).join(" / "));
  });
}

function markButton(mark, { holder, star, selected }, select, move) {
  const { guest } = mark;
  const role = (guest === holder && say("picture_page.holds")) || (guest === star && say("picture_page.is_star"));
  const place = say("picture_page.at", { x: Math.round(mark.x), y: Math.round(mark.y) });
  const about = [guest.id, role, !mark.visible && say("picture_page.is_covered"), place];
  const content = [guest.number, role && el("span", { class: "badge" }, icon(guest === star ? "star" : "list"))];
  const element = button(mark.key, () => select(mark), content, {
    class: mark.visible ? "face" : "face covered",
    "aria-label": about.filter(Boolean).join(", "),
    "aria-pressed": mark === selected,
    onkeydown(event) {
      const step = arrowStep(event);
      if (!step) return;
      event.preventDefault();
      const share = event.shiftKey ? 0.05 : 0.005;
      move(
        mark,
        pointAt(mark.x / image.naturalWidth + step[0] * share, mark.y / image.naturalHeight + step[1] * share),
      );
    },
  });
  [element.style.left, element.style.top] = percent(mark.x, mark.y);
  return element;
}

function percent(x, y) {
  return [`${(100 * x) / image.naturalWidth}%`, `${(100 * y) / image.naturalHeight}%`];
}
