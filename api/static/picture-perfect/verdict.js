// A verdict on a preference: its mark, its sentence, and the evidence one tap away.

import { el, mark, verdictWord } from "../shared/dom.js";
import { say } from "../shared/words.js";

export function verdictView({ verdict, message, evidence }) {
  const symbol = el("span", { "aria-hidden": true }, mark(verdict));
  const grounds = evidence.map(({ text }) => el("li", {}, text));
  return [
    el("p", { class: "verdict-banner", "data-verdict": verdict }, symbol, verdictWord(verdict)),
    el("p", { class: "message" }, message),
    evidence.length > 1 && el("details", {}, el("summary", {}, say("picture_page.evidence")), el("ul", {}, grounds)),
  ];
}
