// The clock of the open card. It only rings: ending the card is the referee's tap.

import { el, icon } from "../../shared/dom.js";
import { serverSeconds } from "../server/connection.js";
import { button } from "./controls.js";
import { region } from "./region.js";
import { ring } from "./ring.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

export function createClock(session) {
  const element = region("div", { class: "clock" });
  const digits = el("span", { role: "timer" });
  let shown = null;

  function draw() {
    const { clock, dispute } = session.state;
    const left = clock && Math.max(0, Math.ceil(clock.seconds_left ?? clock.deadline - serverSeconds()));
    const isReferee = !session.notes.seat;
    if (left === 0 && shown > 0 && isReferee) ring();
    shown = left;
    digits.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
    const disabled = !isReferee || Boolean(dispute);
    element.draw([clock?.paused, left === 0, disabled], () => clock && control(clock.paused, left === 0, disabled));
  }

  function control(paused, hasRung, disabled) {
    if (hasRung) {
      const end = button("Time! End card", () => session.move("time_up"), {
        look: "no",
        symbol: "bell",
        disabled,
      });
      return el("div", { role: "alert" }, end);
    }
    const label = [el("span", { class: "visually-hidden" }, paused ? "Start the clock" : "Stop the clock"), digits];
    const toggle = () => session.move(paused ? "resume" : "pause");
    return button([icon(paused ? "play" : "pause"), label], toggle, { key: "clock", disabled });
  }

  const timer = setInterval(() => session.state?.clock && draw(), TICK_MS);
  session.addEventListener("close", () => clearInterval(timer));
  return { element, draw };
}

/** Stops the clock while an answer is entered, and starts it again unless somebody else had stopped it. */
export function holdClockWhileTyping(session) {
  const { clock, quest, dispute } = session.state;
  const { draft, speakers, hold } = session.notes;
  if (dispute) return;
  const isTyping = Boolean(draft || speakers?.length || session.lookUp);
  if (isTyping && clock && hold?.quest !== quest) {
    const isResuming = session.waiting.some(({ body }) => body.type === "resume");
    if (isResuming) return;
    if (!clock.paused) session.move("pause", {}, { quiet: true });
    session.note({ hold: { quest, ours: !clock.paused } });
  } else if (!isTyping && hold) {
    if (hold.ours && hold.quest === quest) session.move("resume", {}, { quiet: true });
    session.note({ hold: null });
  }
}
