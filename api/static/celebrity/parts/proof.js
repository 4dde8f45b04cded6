// The proof behind a verdict, card by card.

import { el, mark } from "../../shared/dom.js";
import { deckBadge } from "./cards.js";
import { openSheet } from "./sheet.js";

const SOURCE_NAMES = {
  wikidata: "Wikidata",
  wikipedia: "Wikipedia",
  pantheon: "Pantheon",
  wordnet: "WordNet",
  "model-written": "Model-written notes",
  table: "The table",
};
const STANCE_WORDS = { for: "For", against: "Against", borderline: "Either way", context: "Background" };

export function showProof(check) {
  openSheet(`Proof: ${check.person.name}`).show(proofOf(check));
}

export function proofOf(check) {
  return Object.entries(check.cards).map(([deck, card]) =>
    el(
      "section",
      { class: "proof panel" },
      el("h3", {}, deckBadge(deck), el("span", {}, card.text), mark(card.verdict)),
      el("p", {}, card.why),
      card.provisional && el("p", { class: "hint" }, provisionalTag(), " No up-to-date source confirms this."),
      card.evidence.length > 0 && el("ul", { class: "plain-list" }, card.evidence.map(evidenceItem)),
    ),
  );
}

export function provisionalTag() {
  return el("span", { class: "tag" }, "Provisional");
}

function evidenceItem({ source, text, url, as_of: date, stance }) {
  const name = SOURCE_NAMES[source] ?? source;
  // An installed pack chooses its own links, and only web pages are safe to follow.
  const link = /^https?:\/\//.test(url) ? el("a", { href: url, target: "_blank", rel: "noreferrer" }, name) : name;
  return el(
    "li",
    {},
    el("p", {}, text),
    el("p", { class: "hint" }, `${STANCE_WORDS[stance]} · `, link, " · ", el("time", {}, date)),
  );
}
