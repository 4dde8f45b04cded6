// An answer as the server says it stands: large, to read at arm's length, or as one row.

import { el, icon, mark } from "../../shared/dom.js";
import { listed, say } from "../../shared/words.js";
import { deckBadge } from "./cards.js";
import { provisionalTag, sourceName } from "./proof.js";
import { describe, dotted, quoted, whoWasMeant } from "./wording.js";

const LOOKS = {
  accepted: { verdict: "yes", word: "page.yes" },
  undecided: { verdict: "unsure", word: "page.unsure" },
  wrong: { verdict: "no", word: "page.no" },
  refused: { verdict: "no", word: "page.no" },
  rejected: { verdict: "no", word: "page.rejected" },
  undone: { verdict: "void", symbol: "undo", word: "page.taken_back" },
  replaced: { verdict: "void", symbol: "undo", word: "page.taken_back" },
  lapsed: { verdict: "void", symbol: "unsure", word: "page.not_settled" },
  turnedAway: { verdict: "void", symbol: "no", word: "page.not_counted" },
};

/** `actions` is `{ choices, buttons, somebodyElse }`, as in actions.js. */
export function verdictCard(answer, { choices, buttons, somebodyElse }) {
  const { check, person, standing, tied_with: tied } = answer;
  const isAsJudged = check.message === answer.message;
  const lead = [dotted(say(LOOKS[standing].word), answer.player), isAsJudged && check.provisional && provisionalTag()];
  const typed = person && answer.name && el("span", {}, say("page.typed", { name: quoted(answer.name) }));
  const facts = el("ul", { class: "facts plain-list" }, Object.entries(check.cards).map(fact));
  const buttonRow = el("div", { class: "row even verdict-buttons" }, buttons);
  return frame(
    choices
      ? banner(standing, dotted(quoted(answer.name), answer.player), say("page.which_one"))
      : banner(standing, lead, whoWasMeant(answer), person && describe(person)),
    choices,
    !choices && el("p", { class: "sentence" }, answer.message),
    tied.length > 0 && el("p", { class: "hint aside" }, tieNote(answer)),
    standing === "undecided" ? [buttonRow, facts] : [facts, buttonRow],
    el("div", { class: "typed hint aside" }, typed, somebodyElse),
  );
}

export function answerRow(answer, { choices, buttons, somebodyElse }) {
  const cards = Object.values(answer.cards).map(({ text }) => text);
  const warns = answer.standing === "undecided" && buttons && answer.at_stake;
  return row(
    answer.standing,
    whoWasMeant(answer),
    [dotted(answer.player, cards.join(" + ")), answer.message, answer.tied_with.length > 0 && tieNote(answer)],
    warns && el("p", { class: "at-stake" }, answer.at_stake),
    choices,
    el("div", { class: "row row-buttons" }, buttons, somebodyElse),
  );
}

export function waitingCard({ label, body }, lead, buttons) {
  const decided = { accept: "page.accepted_meanwhile", refuse: "page.refused_meanwhile" }[body.table_says];
  const words = el(
    "div",
    {},
    el("p", { class: "verdict-lead" }, dotted(lead, body.player)),
    el("h2", {}, quoted(label)),
  );
  return frame(
    el("div", { class: "verdict-banner waiting" }, el("span", { class: "spinner" }), words),
    decided && el("p", { class: "sentence" }, say(decided)),
    el("div", { class: "row even verdict-buttons" }, buttons),
  );
}

export function turnedAwayCard({ label, player, reason }) {
  const lead = dotted(say(LOOKS.turnedAway.word), player);
  return frame(banner("turnedAway", lead, quoted(label)), el("p", { class: "sentence" }, reason));
}

export function turnedAwayRow({ label, player, reason }) {
  return row("turnedAway", quoted(label), [player, reason]);
}

function tieNote({ player, tied_with: tied }) {
  return say("page.won_the_tie", { player, others: listed(tied) });
}

function standingMark(standing) {
  const { verdict, symbol = verdict, word } = LOOKS[standing];
  return el("span", { class: "mark", "data-verdict": verdict, role: "img", "aria-label": say(word) }, icon(symbol));
}

function row(standing, title, lines, ...more) {
  const hints = lines.filter(Boolean).map((line) => el("span", { class: "hint" }, line));
  return el(
    "div",
    { class: "past-answer panel", "data-standing": standing },
    el("div", { class: "past-head" }, standingMark(standing), el("p", {}, el("strong", {}, title), hints)),
    more,
  );
}

function frame(...children) {
  return el("article", { class: "verdict", "aria-label": say("page.verdict") }, children);
}

function banner(standing, lead, title, details) {
  const words = el(
    "div",
    {},
    el("p", { class: "verdict-lead" }, lead),
    el("h2", {}, title),
    el("p", { class: "verdict-details" }, details),
  );
  return el("div", { class: "verdict-banner", "data-verdict": LOOKS[standing].verdict }, standingMark(standing), words);
}

function fact([deck, { why, evidence, verdict }]) {
  const source = evidence.length > 0 && el("span", { class: "hint source" }, sourceName(evidence[0].source));
  return el("li", {}, deckBadge(deck), el("p", {}, why, " ", source), mark(verdict));
}
