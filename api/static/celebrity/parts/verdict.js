// A verdict that reads at arm's length.

import { el, mark, VERDICT_WORDS } from "../../shared/dom.js";
import { deckBadge } from "./cards.js";
import { button } from "./controls.js";
import { provisionalTag, showProof } from "./proof.js";
import { describe, standing, whoWasMeant } from "./wording.js";

export function verdictCard(answer, { refused, buttons }) {
  const { check } = answer;
  const { verdict, sentence, provisional } = standing(answer, refused);
  const lead = [VERDICT_WORDS[verdict], answer.player].filter(Boolean).join(" · ");
  return frame(
    banner(
      verdict,
      [lead, provisional && provisionalTag()],
      whoWasMeant(answer),
      check.person && describe(check.person),
    ),
    el("ul", { class: "card-marks plain-list" }, Object.entries(check.cards).map(cardMark)),
    el("p", { class: "sentence" }, sentence),
    el("div", { class: "row even verdict-buttons" }, buttons, proofButton(check)),
  );
}

export function whichOne(answer, { choose, buttons }) {
  const option = (person) =>
    el(
      "button",
      { type: "button", class: "button candidate", "data-key": person.id, onclick: () => choose(person) },
      person.name,
      el("span", { class: "hint" }, describe(person)),
    );
  return frame(
    banner("unsure", answer.player, "Which one?"),
    el(
      "div",
      { class: "candidates", role: "group", "aria-label": answer.check.message },
      answer.check.candidates.map(option),
    ),
    el("div", { class: "row even verdict-buttons" }, buttons),
  );
}

export function lookingUp(label, lead, buttons) {
  const words = el("div", {}, el("p", { class: "verdict-lead" }, lead), el("h2", {}, `“${label}”`));
  return frame(
    el("div", { class: "verdict-banner waiting" }, el("span", { class: "spinner" }), words),
    el("div", { class: "row even verdict-buttons" }, buttons),
  );
}

export function refusedAtOnce(label) {
  return frame(banner("no", "No", `“${label}”`), el("p", { class: "sentence" }, "The table refused this answer."));
}

/** One line, for an answer to cards that are no longer the open ones. */
export function pastAnswer(answer, { refused, buttons }) {
  const cards = Object.values(answer.check.cards).map(({ text }) => text);
  const details = [answer.player, cards.join(" + ")].filter(Boolean).join(" · ");
  return el(
    "div",
    { class: "past-answer panel" },
    mark(standing(answer, refused).verdict),
    el("p", {}, el("strong", {}, whoWasMeant(answer)), el("span", { class: "hint" }, details)),
    el("div", { class: "row" }, buttons, proofButton(answer.check, { look: "quiet" })),
  );
}

function frame(...children) {
  return el("article", { class: "verdict", "aria-label": "Verdict" }, children);
}

function banner(verdict, lead, title, details) {
  const words = el(
    "div",
    {},
    el("p", { class: "verdict-lead" }, lead),
    el("h2", {}, title),
    el("p", { class: "verdict-details" }, details),
  );
  return el("div", { class: "verdict-banner", "data-verdict": verdict }, mark(verdict), words);
}

function cardMark([deck, card]) {
  return el("li", {}, deckBadge(deck, el("span", { class: "card-name" }, card.text)), mark(card.verdict));
}

function proofButton(check, attributes) {
  return check.person && Object.keys(check.cards).length > 0 && button("Proof", () => showProof(check), attributes);
}
