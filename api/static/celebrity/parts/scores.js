// The scoreboard, and the winner.

import { el, icon } from "../../shared/dom.js";
import { listed, say } from "../../shared/words.js";
import { deckBadge, decksOf } from "./cards.js";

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
        phase !== "over" && name === leader && badge("star", say("page.leads")),
        winners.includes(name) && badge("crown", say("page.wins")),
      ),
      decks.map((deck) => el("td", {}, cards[deck])),
      el("td", { class: "points" }, score),
    );
  return el(
    "table",
    { class: "scores" },
    el("caption", { class: "hint" }, say("page.a_point")),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heading(say("page.scores")),
        decks.map((deck) => heading(deckBadge(deck))),
        heading(say("page.points")),
      ),
    ),
    el("tbody", {}, players.map(row)),
  );
}

export function winnerBanner({ winners, players, tiebreak }) {
  const isAlone = winners.length === 1;
  const best = Math.max(...players.map(({ score }) => score));
  const wasLevel = players.filter(({ score }) => score === best).length > 1;
  const how = isAlone && (tiebreak ? "page.won_the_tiebreak" : wasLevel && "page.won_on_cards");
  const words = say(isAlone ? "page.winner" : "page.winners", { players: listed(winners) });
  return el(
    "div",
    { class: "winner", role: "status" },
    icon("crown"),
    el("h2", {}, words),
    how && el("p", {}, say(how)),
  );
}
