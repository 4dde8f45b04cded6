// The rules in brief, on one sheet.

import { DECKS, deckBadge } from "../celebrity/parts/cards.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";

const SECTIONS = {
  "print.a_turn": ["print.shuffle", "print.race", "print.lead", "print.take_all", "print.time_up"],
  "print.answers": ["print.once", "print.together", "print.what_fits", "print.no_searching", "print.doubt"],
  "print.the_end": ["print.last_turn", "print.score", "print.tiebreak"],
};

export function rulesSheet() {
  const section = ([title, rules]) => [
    el("h3", {}, say(title)),
    el(
      "ul",
      {},
      rules.map((rule) => el("li", {}, say(rule))),
    ),
  ];
  const decks = DECKS.map(deckBadge);
  return el(
    "section",
    { class: "paper rules" },
    el("h2", {}, say("print.rules")),
    el("p", { class: "row" }, decks),
    Object.entries(SECTIONS).map(section),
    el("p", { class: "credit" }, say("print.credit")),
  );
}
