// What the table should know about the turn: who took cards, how a vote ended, the last turn, the tie-break.

import { el } from "../../shared/dom.js";
import { region } from "./region.js";
import { counted, listed } from "./wording.js";

export function createNews() {
  const element = region("div", { class: "row news", role: "status" });
  let seen = null;
  let lately = [];

  function draw(state) {
    if (seen && (state.quest !== seen.quest || state.dispute?.id !== seen.dispute?.id)) lately = changes(seen, state);
    seen = state;
    const lines = [...lately, ...stage(state)];
    element.draw(lines, () => lines.map((line) => el("p", { class: "tag" }, line)));
  }

  return { element, draw };
}

function changes(before, now) {
  const held = ({ cards }) => Object.values(cards).reduce((sum, count) => sum + count, 0);
  const takings = now.players.map((player, seat) => {
    const taken = held(player) - held(before.players[seat]);
    return taken > 0 && `${player.name} takes ${counted(taken, "card")}`;
  });
  const vote = now.last_dispute;
  const isNewVote = vote && vote.id !== before.last_dispute?.id;
  return [isNewVote && `The vote ${vote.status} ${vote.name ?? "the answer"}`, ...takings].filter(Boolean);
}

function stage({ phase, last_turn: lastTurn, tiebreak, players, gave_up: gaveUp }) {
  if (phase === "over") return [];
  const playing = players.filter((player) => player.playing).map(({ name }) => name);
  return [
    lastTurn && "Last turn!",
    tiebreak && `Tie-break: ${listed(playing)}`,
    gaveUp.length > 0 && `${listed(gaveUp)} gave up`,
  ].filter(Boolean);
}
