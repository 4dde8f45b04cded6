// Choosing a card: one of ours, or the text of a printed one.

import { el, fill } from "../../shared/dom.js";
import { getJson } from "../../shared/http.js";
import { inLanguage, language, say } from "../../shared/words.js";
import { deckName } from "./cards.js";
import { button, errorNote, form, textField } from "./controls.js";
import { openSheet } from "./sheet.js";

// Cards often show both cases: "Rr".
const ONE_LETTER = /^(\p{L}\p{M}*)(\s*\1)?$/iu;

const decksByLanguage = {};

export async function loadDecks(code = language) {
  decksByLanguage[code] ??= await getJson(inLanguage("/cards", { language: code })).catch(() => null);
  return decksByLanguage[code];
}

/**
 * `pick` gets `{ id, text }`, with no id for typed text. `remove` adds a button that takes the open card away,
 * `typed` starts the field, and `letters` is the language of the letter deck.
 */
export async function pickCard(deck, pick, { remove, typed, letters = language } = {}) {
  const sheet = openSheet(say("page.card_of", { deck: deckName(deck) }));
  const loading = loadDecks(deck === "letter" ? letters : language);
  const list = el("div", { class: "card-list", "data-deck": deck, role: "group", "aria-label": say("page.our_cards") });
  const note = el("div");
  const field = textField({
    "aria-label": say("page.printed_text"),
    placeholder: say("page.type_a_card"),
    autocapitalize: "sentences",
    enterkeyhint: "done",
    value: typed,
    oninput: showMatches,
  });
  const take = (card) => field.isConnected && sheet.closing(() => pick(card))();

  async function matches() {
    const cards = (await loading)?.[deck] ?? [];
    const wanted = words(field.value);
    const fitting = cards.filter(({ text }) =>
      wanted.every((start) => words(text).some((word) => word.startsWith(start))),
    );
    const exact = fitting.filter(({ text }) => words(text).join() === wanted.join());
    return (exact.length ? exact : fitting).map(({ id, text }) => ({ id, text }));
  }

  async function showMatches() {
    const found = await matches();
    const text = field.value.trim();
    const isOne = found.length === 1;
    fill(
      list,
      found.map((card) => button(card.text, () => take(card), { "aria-current": isOne })),
    );
    // A near card is not the printed one, so the typed text stays one tap away.
    const isNear = isOne && deck !== "letter" && words(found[0].text).join() !== words(text).join();
    fill(
      note,
      isNear && button(say("page.use_as_typed", { text }), () => take({ text }), { look: "quiet" }),
      found.length === 0 && deck !== "letter" && el("p", { class: "hint" }, say("page.no_such_card")),
    );
  }

  async function submit() {
    const text = field.value.trim();
    if (!text) return;
    if (deck === "letter" && !ONE_LETTER.test(text)) {
      await loading;
      return fill(note, errorNote(say("page.one_letter")));
    }
    const found = await matches();
    take(found.length === 1 ? found[0] : { text });
  }

  sheet.show(
    form({ class: "field-row" }, submit, field, el("button", { class: "button primary" }, say("page.use"))),
    remove && button(say("page.take_card_away"), sheet.closing(remove), { symbol: "no" }),
    list,
    note,
  );
  showMatches();
}

function words(text) {
  return (
    text
      .normalize()
      .toLowerCase()
      .replaceAll("ё", "е")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
