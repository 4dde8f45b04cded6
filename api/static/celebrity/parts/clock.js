// The clock of the open card. It only rings: ending the card is the referee's tap.

import { el, icon } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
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
    const clock = clockOf(session);
    const left = clock && Math.max(0, Math.ceil(clock.left));
    if (left === 0 && shown > 0 && session.isReferee) ring();
    shown = left;
    digits.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
    const disabled = !session.isReferee || Boolean(session.state.dispute);
    element.draw([clock?.paused, left === 0, disabled], () => clock && control(clock.paused, left === 0, disabled));
  }

  function control(paused, hasRung, disabled) {
    if (hasRung) {
      const end = button(say("page.time_up"), () => session.move("time_up"), { look: "no", symbol: "bell", disabled });
      return el("div", { role: "alert" }, end);
    }
    const label = [
      el("span", { class: "visually-hidden" }, say(paused ? "page.start_clock" : "page.stop_clock")),
      digits,
    ];
    const toggle = () => (paused ? session.move("resume") : pause(session));
    return button([icon(paused ? "play" : "pause"), label], toggle, { key: "clock", disabled });
  }

  const timer = setInterval(() => session.state?.clock && draw(), TICK_MS);
  session.addEventListener("close", () => clearInterval(timer));
  return { element, draw };
}

/** Stops the clock for an answer to these cards, and starts it again unless somebody else had stopped it. */
export function holdClockForAnswers(session) {
  const { quest, dispute } = session.state;
  const { draft, speakers, typedIn, hold } = session.notes;
  if (dispute || !session.isStored) return;
  const clock = clockOf(session);
  const isAnswering = Boolean((typedIn === quest && (draft || speakers?.length)) || session.entries.length);
  if (isAnswering && clock && hold?.quest !== quest) {
    session.note({ hold: { quest, ours: !clock.paused } });
    if (!clock.paused) pause(session, { quiet: true });
  } else if (!isAnswering && hold) {
    session.note({ hold: null });
    if (hold.ours && hold.quest === quest) session.move("resume", {}, { quiet: true });
  }
}

function pause(session, options) {
  session.move("pause", { paused_at: serverSeconds() }, options);
}

/** The server's clock, as it will be once the pauses that wait in the outbox have reached it. */
function clockOf({ state: { clock, quest }, waiting }) {
  if (!clock) return null;
  const moves = waiting
    .map(({ body }) => body)
    .filter((body) => body.quest === quest && ["pause", "resume"].includes(body.type));
  const until = moves.find((body) => body.paused_at)?.paused_at ?? serverSeconds();
  return {
    left: clock.seconds_left ?? clock.deadline - until,
    paused: moves.length ? moves.at(-1).type === "pause" : clock.paused,
  };
}
