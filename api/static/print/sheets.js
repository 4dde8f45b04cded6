// A deck on sheets of twelve square cards. The measures are millimetres, and match sheets.css.

import { deckName } from "../celebrity/parts/cards.js";
import { el, icon, svg } from "../shared/dom.js";
import { say } from "../shared/words.js";

const [COLUMNS, ROWS, SIDE, MARGIN, MARK] = [3, 4, 60, 6, 4];
const [WIDTH, HEIGHT] = [COLUMNS, ROWS].map((cards) => cards * SIDE + 2 * MARGIN);

/** With `backs`, each sheet is followed by its reverse, which is full so that it fits however the paper turns. */
export function sheetsOf(deck, cards, { backs }) {
  const perSheet = COLUMNS * ROWS;
  return Array.from({ length: Math.ceil(cards.length / perSheet) }, (_, number) => {
    const faces = cards.slice(number * perSheet, (number + 1) * perSheet).map(({ text }) => face(deck, text));
    const reverse = Array.from({ length: perSheet }, () => back(deck));
    return [sheet(deck, cuttingMarks(), faces), backs && sheet(deck, reverse)];
  });
}

function sheet(deck, ...content) {
  return el("div", { class: "paper grid", "data-deck": deck }, content);
}

function face(deck, text) {
  const words = el("p", { class: "printed-text" }, text);
  words.style.setProperty("--size", sizeOf(text));
  return printedCard("", el("p", { class: "printed-head" }, icon(deck), deckName(deck)), words);
}

function back(deck) {
  return printedCard("printed-back", icon(deck), el("p", {}, say("page.celebrity")));
}

function printedCard(side, ...content) {
  return el("div", { class: "cell" }, el("div", { class: `printed-card ${side}` }, content));
}

/** As large as leaves room for the whole text, and for its longest word on one line. */
function sizeOf(text) {
  if (text.length <= 2) return 26;
  const longest = Math.max(...text.split(/[\s-]/).map(widthOf));
  return Math.max(2.6, Math.min(7, 72 / longest, 38 / Math.sqrt(widthOf(text))));
}

/** In small letters, which are narrower than capitals. */
function widthOf(text) {
  return text.length + 0.35 * (text.match(/\p{Lu}/gu) ?? []).length;
}

function cuttingMarks() {
  const cuts = (cards) => Array.from({ length: cards + 1 }, (_, line) => MARGIN + line * SIDE);
  const marks = [
    ...cuts(COLUMNS).map((x) => `M${x} 0v${MARK}M${x} ${HEIGHT}v-${MARK}`),
    ...cuts(ROWS).map((y) => `M0 ${y}h${MARK}M${WIDTH} ${y}h-${MARK}`),
    // Crosses, for scissors, which cut the outer marks off first.
    ...cuts(COLUMNS).flatMap((x) => cuts(ROWS).map((y) => `M${x - 1} ${y}h2M${x} ${y - 1}v2`)),
  ];
  const frame = { class: "cutting-marks", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: marks.join("") }));
}
