// The scoreboard, and the winner.

import { el, icon } from "../../shared/dom.js";
import { deckBadge, decksOf } from "./cards.js";
import { listed } from "./wording.js";

export function scoreboard(state) {
  const { players, leader, phase, winners } = state;
  const decks = decksOf(state);
  const heading = (content) => el("th", { scope: "col" }, content);
  const badge = (symbol, label) => el("span", { class: "seat-badge", role: "img", "aria-label": label }, icon(symbol));
  const row = ({ name, cards, score }) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        name,
        phase !== "over" && name === leader && badge("star", "leads"),
        winners.includes(name) && badge("crown", "wins"),
      ),
      decks.map((deck) => el("td", {}, cards[deck])),
      el("td", { class: "points" }, score),
    );
  return el(
    "table",
    { class: "scores" },
    el("caption", { class: "hint" }, "A point is one card from every deck."),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heading("Scores"),
        decks.map((deck) => heading(deckBadge(deck))),
        heading("Points"),
      ),
    ),
    el("tbody", {}, players.map(row)),
  );
}

export function winnerBanner({ winners }) {
  const words = winners.length === 1 ? `${winners[0]} wins!` : `${listed(winners)} share the win!`;
  return el("div", { class: "winner", role: "status" }, icon("crown"), el("h2", {}, words));
}
