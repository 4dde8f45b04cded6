// What the table should know about the turn: the server's news, the last turn, the tie-break and who gave up.

import { el } from "../../shared/dom.js";
import { listed, say } from "../../shared/words.js";
import { region } from "./region.js";

export function createNews() {
  const element = region("div", { class: "row news", role: "status" });

  function draw(state) {
    const lines = state.dispute ? [] : [...state.news, ...stage(state)];
    element.draw(lines, () => lines.map((line) => el("p", { class: "tag" }, line)));
  }

  return { element, draw };
}

function stage({ phase, last_turn: lastTurn, tiebreak, players, gave_up: gaveUp }) {
  if (phase === "over") return [];
  const playing = players.filter((player) => player.playing).map(({ name }) => name);
  return [
    lastTurn && say("page.last_turn"),
    tiebreak && say("page.tiebreak", { players: listed(playing) }),
    gaveUp.length > 0 && say("page.gave_up", { players: listed(gaveUp) }),
  ].filter(Boolean);
}
