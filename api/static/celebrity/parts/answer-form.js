// An answer in a game: one tap on the player, the name, and Enter.

import { el, icon } from "../../shared/dom.js";
import { button, errorNote } from "./controls.js";
import { createNameField } from "./name-field.js";
import { region } from "./region.js";

export function createAnswerForm(session) {
  const players = region("div", { class: "speakers", role: "group", "aria-label": "Who answered?" });
  const reminder = region();
  const name = createNameField(session, submit);
  let isTie = false;
  /** What Enter found missing: "player" or "card". */
  let missing = null;

  const speakers = () => session.notes.speakers ?? [];

  function submit(typed) {
    const [player, ...others] = speakers();
    missing = !session.state.can_answer ? "card" : player ? null : "player";
    if (missing) return draw();
    session.check({ name: typed, player, tied_with: others });
    isTie = false;
    session.note({ speakers: [] });
    return true;
  }

  function tap(player) {
    const others = isTie ? speakers().filter((speaker) => speaker !== player) : [];
    session.note({ speakers: speakers().includes(player) ? others : [...others, player] });
    if (missing === "player" && !isTie) name.send();
    else name.focus();
  }

  function toggleTie() {
    isTie = !isTie;
    session.note({ speakers: isTie ? speakers() : speakers().slice(0, 1) });
  }

  function draw() {
    const { state } = session;
    const playing = state.players.filter((player) => player.playing).map((player) => player.name);
    if (!session.notes.draft || (missing === "card" && state.can_answer)) missing = null;
    players.draw([playing, speakers(), state.gave_up, isTie], () => [
      playing.map((player) => chip(player, state.gave_up.includes(player))),
      playing.length > 1 &&
        button("Tie", toggleTie, { look: "quiet", "aria-pressed": isTie, title: "Several spoke at the same moment" }),
    ]);
    const words = { player: "Now tap who said it.", card: "Turn a card first." }[missing];
    reminder.draw(words, () => errorNote(words));
  }

  function chip(player, gaveUp) {
    const label = [
      el("span", {}, player),
      gaveUp && el("span", { role: "img", "aria-label": "gave up" }, icon("flag")),
    ];
    return button(label, () => tap(player), { key: `player ${player}`, "aria-pressed": speakers().includes(player) });
  }

  return { element: el("div", { class: "answer-form stack" }, players, name.element, reminder), draw };
}
