// The proof behind a verdict, card by card: the fact, and its source beside it.

import { el, mark } from "../../shared/dom.js";
import { locale, say } from "../../shared/words.js";
import { deckBadge } from "./cards.js";
import { openSheet } from "./sheet.js";

const SOURCES = {
  wikidata: "page.wikidata",
  wikipedia: "page.wikipedia",
  pantheon: "page.pantheon",
  wordnet: "page.wordnet",
  "model-written": "page.model_written",
  table: "page.the_table",
};
const STANCES = { for: "page.for", against: "page.against", borderline: "page.either_way", context: "page.background" };

export function showProof(check) {
  openSheet(say("page.proof_for", { name: check.person.name })).show(proofOf(check));
}

export function proofOf(check) {
  return Object.entries(check.cards).map(([deck, card]) => {
    const [first, ...rest] = card.evidence;
    const saysTheFirst = first && card.why.toLowerCase().includes(first.text.toLowerCase().replace(/\.$/, ""));
    const more = saysTheFirst ? rest : card.evidence;
    return el(
      "section",
      { class: "proof panel" },
      el("h3", {}, deckBadge(deck), el("span", {}, card.text), mark(card.verdict)),
      el("p", {}, card.why),
      saysTheFirst && el("p", { class: "hint" }, sourceOf(first)),
      card.provisional && el("p", { class: "hint" }, provisionalTag(), " ", say("page.unconfirmed")),
      more.length > 0 && el("ul", { class: "plain-list" }, more.map(evidenceItem)),
    );
  });
}

export function provisionalTag() {
  return el("span", { class: "tag" }, say("page.provisional"));
}

export function sourceName(source) {
  return Object.hasOwn(SOURCES, source) ? say(SOURCES[source]) : source;
}

function evidenceItem(evidence) {
  const source = el("p", { class: "hint" }, `${say(STANCES[evidence.stance])} · `, sourceOf(evidence));
  return el("li", {}, el("p", { class: "evidence" }, evidence.text), source);
}

/** A link is named after where it leads, which need not be where the fact came from. */
function sourceOf({ source, url, as_of: date }) {
  const name = sourceName(source);
  const day = new Date(date).toLocaleDateString(locale(), {
    dateStyle: "medium",
    timeZone: "UTC",
  });
  // An installed pack chooses its own links, and only web pages are safe to follow.
  const host = /^https?:\/\/([^/@\\?#]+)(?:[/?#]|$)/.exec(url)?.[1];
  const site = /(?:^|\.)(wikipedia|wikidata)\.org$/.exec(host)?.[1];
  const link = (text) => el("a", { href: url, target: "_blank", rel: "noreferrer" }, text);
  const when = el("time", { datetime: date }, day);
  if (site === source) return [link(name), " · ", when];
  return [name, " · ", when, host && [" · ", link(say("page.look_at", { site: sourceName(site ?? host) }))]];
}
