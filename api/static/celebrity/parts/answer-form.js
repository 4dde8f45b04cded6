// An answer in a game: one tap on the player, the name, and Enter.

import { el, icon } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { button, errorNote } from "./controls.js";
import { createNameField } from "./name-field.js";
import { region } from "./region.js";

export function createAnswerForm(session) {
  const players = region("div", { class: "speakers", role: "group", "aria-label": say("page.who_answered") });
  const reminder = region();
  const name = createNameField(session, submit);
  /** What Enter found missing: "player" or "card". */
  let missing = null;

  const speakers = () => session.notes.speakers ?? [];
  const isTie = () => Boolean(session.notes.tie);

  function submit(typed) {
    const [player, ...others] = speakers();
    missing = !session.state.can_answer ? "card" : player ? null : "player";
    if (missing) return draw();
    session.enter({ name: typed, player, tied_with: others });
    session.note({ speakers: [], tie: false });
    return true;
  }

  function tap(player) {
    const others = isTie() ? speakers().filter((speaker) => speaker !== player) : [];
    session.note({
      speakers: speakers().includes(player) ? others : [...others, player],
      typedIn: session.state.quest,
    });
    if (missing === "player" && !isTie()) name.send();
    else name.focus();
  }

  function toggleTie() {
    session.note({ tie: !isTie(), speakers: isTie() ? speakers().slice(0, 1) : speakers() });
  }

  function draw() {
    const { state } = session;
    const playing = state.players.filter((player) => player.playing).map((player) => player.name);
    if (!session.notes.draft || (missing === "card" && state.can_answer)) missing = null;
    players.draw([playing, speakers(), state.gave_up, isTie()], () => {
      const chips = playing.map((player) => chip(player, state.gave_up.includes(player)));
      const options = { look: "tie", "aria-pressed": isTie(), title: say("page.tie_hint") };
      // Tie wraps with the last player, so that it never takes a line of its own.
      const last = el("div", {}, chips.pop(), playing.length > 1 && button(say("page.tie"), toggleTie, options));
      return [chips, last];
    });
    const code = { player: "page.tap_who", card: "page.turn_first" }[missing];
    reminder.draw(code, () => code && errorNote(say(code)));
  }

  function chip(player, gaveUp) {
    const label = [
      el("span", {}, player),
      gaveUp && el("span", { role: "img", "aria-label": say("page.has_given_up") }, icon("flag")),
    ];
    return button(label, () => tap(player), { key: `player ${player}`, "aria-pressed": speakers().includes(player) });
  }

  return { element: el("div", { class: "answer-form stack" }, players, name.element, reminder), draw };
}
