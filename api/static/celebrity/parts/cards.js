// Cards as they lie on the table: a colour and a symbol per deck.

import { el, icon } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

const NAMES = { activity: "page.activity", fact: "page.fact", letter: "page.letter", country: "page.country" };

export const DECKS = Object.keys(NAMES);

export function deckName(deck) {
  return say(NAMES[deck]);
}

/** A game's decks, always in the same order. */
export function decksOf(state) {
  return DECKS.filter((deck) => deck in state.left);
}

/** Face up if there is a `card`, else the deck's back with a `caption`. With `onclick` it is a button. */
export function cardTile(deck, { card, caption, note, onclick }) {
  const isUnread = card?.understood === false;
  const attributes = { class: `card ${card ? "face" : "back"}`, "data-deck": deck, "data-key": deck };
  return el(
    onclick ? "button" : "div",
    onclick ? { ...attributes, type: "button", onclick } : attributes,
    el(
      "span",
      { class: "card-head" },
      icon(deck),
      el("span", { class: "card-deck" }, deckName(deck)),
      note && el("span", { class: "card-note" }, note),
    ),
    el("span", { class: `card-text ${sizeOf(card?.text)}` }, card?.text ?? caption),
    isUnread && el("span", { class: "card-flag" }, say(onclick ? "page.unread_tap" : "page.unread")),
  );
}

export function deckBadge(deck) {
  return el("span", { class: "deck-badge", "data-deck": deck, role: "img", "aria-label": deckName(deck) }, icon(deck));
}

function sizeOf(text = "") {
  if (text && text.length <= 2) return "huge";
  if (/\S{15}/.test(text)) return "long wide";
  return text.length > 26 || /\S{12}/.test(text) ? "long" : "";
}
