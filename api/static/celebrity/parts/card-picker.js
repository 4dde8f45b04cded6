// Choosing a card: one of ours, or the text of a printed one.

import { el, fill } from "../../shared/dom.js";
import { getJson } from "../../shared/http.js";
import { DECK_NAMES } from "./cards.js";
import { button, form, textField } from "./controls.js";
import { openSheet } from "./sheet.js";

let decks = null;

export async function loadDecks() {
  decks ??= await getJson("/cards").catch(() => null);
}

/** `pick` gets `{ id, text }`, with no id for typed text. `remove` adds a button that takes the open card away. */
export async function pickCard(deck, pick, remove) {
  const sheet = openSheet(`${DECK_NAMES[deck]} card`);
  const { closing } = sheet;
  const list = el("div", { class: "card-list", "data-deck": deck, role: "group", "aria-label": "Our cards" });
  const field = textField({
    "aria-label": "The printed card's text",
    placeholder: "Type a printed card",
    autocapitalize: "sentences",
    enterkeyhint: "done",
    required: true,
    pattern: ".*\\S.*",
    oninput: showMatches,
  });

  function showMatches() {
    const typed = field.value.trim().toLowerCase();
    const matches = (decks?.[deck] ?? []).filter(({ text }) => text.toLowerCase().includes(typed));
    const option = ({ id, text }) =>
      button(
        text,
        closing(() => pick({ id, text })),
      );
    const noMatch = el("p", { class: "hint" }, "Tap Use to play the card as you typed it.");
    fill(list, matches.length ? matches.map(option) : noMatch);
  }

  const useTyped = closing(() => pick({ text: field.value.trim() }));
  sheet.show(
    form({ class: "field-row" }, useTyped, field, el("button", { class: "button primary" }, "Use")),
    remove && button("Take this card away", closing(remove), { symbol: "no" }),
    list,
  );
  await loadDecks();
  showMatches();
}
