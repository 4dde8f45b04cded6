// Cards as they lie on the table: a colour and a symbol per deck.

import { el, icon } from "../../shared/dom.js";

export const DECK_NAMES = { activity: "Activity", fact: "Fact", letter: "Letter", country: "Country" };

/** A game's decks, always in the same order. */
export function decksOf(state) {
  return Object.keys(DECK_NAMES).filter((deck) => deck in state.left);
}

/** Face up if there is a `card`, else the deck's back with a `caption`. With `onclick` it is a button. */
export function cardTile(deck, { card, caption, note, onclick }) {
  const attributes = { class: `card ${card ? "face" : "back"}`, "data-deck": deck, "data-key": deck };
  return el(
    onclick ? "button" : "div",
    onclick ? { ...attributes, type: "button", onclick } : attributes,
    el(
      "span",
      { class: "card-head" },
      icon(deck),
      el("span", { class: "card-deck" }, DECK_NAMES[deck]),
      note && el("span", { class: "card-note" }, note),
    ),
    el("span", { class: `card-text ${sizeOf(card?.text)}` }, card?.text ?? caption),
  );
}

export function deckBadge(deck, ...children) {
  const symbol = el("span", { role: "img", "aria-label": DECK_NAMES[deck] }, icon(deck));
  return el("span", { class: "deck-badge", "data-deck": deck }, symbol, children);
}

function sizeOf(text) {
  if (text?.length <= 2) return "huge";
  return text?.length > 26 ? "long" : "";
}
