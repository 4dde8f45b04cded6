// The quick check: cards, a name, a verdict. A game without players remembers the used names.

import { el, fill } from "../../shared/dom.js";
import { newKey } from "../../shared/http.js";
import { recall, remember, watch } from "../../shared/storage.js";
import { language, say } from "../../shared/words.js";
import { pickCard } from "../parts/card-picker.js";
import { cardTile, DECKS } from "../parts/cards.js";
import { button, choice, errorNote } from "../parts/controls.js";
import { showHistory } from "../parts/history.js";
import { createNameField } from "../parts/name-field.js";
import { createOutcome } from "../parts/outcome.js";
import { region } from "../parts/region.js";
import { showRulings } from "../parts/rulings.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server/connection.js";
import { startGame } from "../server/house.js";
import { Session } from "../server/session.js";

const STORED = "quick";

export function createQuickCheck() {
  const element = el("div");
  let started = false;
  let session = null;

  async function startAfresh(options, notes) {
    session?.close({ forgets: true });
    session = null;
    fill(element);
    try {
      const { data } = await startGame(insist, { ...options, language }, newKey());
      remember(STORED, { id: data.id, token: data.token, ...notes });
      resume();
    } catch (problem) {
      fill(element, errorNote(problem.message));
    }
  }

  function resume() {
    session?.close();
    session = new Session(STORED);
    session.addEventListener("change", () => session?.gone && startAfresh({}, { cards: session.notes.cards }));
    fill(element, screen(session, startAfresh));
    session.refresh();
  }

  function start() {
    if (started) return;
    started = true;
    if (recall(STORED)) resume();
    else startAfresh({});
  }

  watch(STORED, () => session && recall(STORED) && (session.isStored ? session.refresh() : resume()));
  return { element, start };
}

function screen(session, startAfresh) {
  const openCards = () => session.notes.cards ?? {};
  const hasCards = () => Object.keys(openCards()).length > 0;
  const asked = (card) => card.id ?? card.text;
  const prompt = region("h2", { class: "prompt" });
  const cards = region("div", { class: "cards", role: "group", "aria-label": say("page.open_cards") });
  const reminder = region();
  const name = createNameField(session, submit);
  const outcome = createOutcome(session, isOnTheseCards);
  const tools = region("div", { class: "row even pairs" });

  function submit(typed) {
    reminder.draw(hasCards(), () => !hasCards() && errorNote(say("page.set_a_card")));
    const given = Object.entries(openCards()).map(([deck, card]) => [deck, asked(card)]);
    if (hasCards()) session.enter({ name: typed, cards: Object.fromEntries(given) });
    return hasCards();
  }

  function isOnTheseCards(answer) {
    const open = openCards();
    return DECKS.every((deck) => answer.cards[deck]?.id === (open[deck] && (open[deck].readAs ?? asked(open[deck]))));
  }

  function setCards(next) {
    reminder.draw(true, () => null);
    session.note({ cards: next });
  }

  /** Asks how the server reads a card, and what it is called in this language. */
  async function read(deck) {
    const card = openCards()[deck];
    const { id, text, custom, understood } = await session.read("/check/cards", { [deck]: asked(card) }).then(
      (reply) => reply.cards[deck],
      () => ({ ...card, custom: true, understood: false }),
    );
    if (asked(openCards()[deck] ?? {}) !== asked(card)) return;
    session.note({ cards: { ...openCards(), [deck]: custom ? { ...card, readAs: id, understood } : { id, text } } });
  }

  function tile(deck) {
    const { [deck]: card, ...others } = openCards();
    const pick = (picked) => {
      setCards({ ...openCards(), [deck]: picked });
      read(deck);
      name.focus();
    };
    const options = {
      remove: card && (() => setCards(others)),
      typed: card?.understood === false ? card.text : undefined,
    };
    return cardTile(deck, { card, caption: say("page.set_card"), onclick: () => pickCard(deck, pick, options) });
  }

  function draw() {
    const count = session.state?.used.length ?? 0;
    prompt.draw(hasCards(), () => say(hasCards() ? "page.who_fits_all" : "page.which_cards"));
    cards.draw(openCards(), () => DECKS.map(tile));
    outcome.draw();
    tools.draw([hasCards(), count], () => [
      button(say("page.clear_cards"), () => setCards({}), { disabled: !hasCards() }),
      button(say("page.answers"), () => showHistory(session)),
      button(say("page.names_used", { count }), () => showUsed(session.state, startAfresh), { key: "used" }),
      button(say("page.rulings"), () => showRulings(session)),
    ]);
  }

  session.addEventListener("change", draw);
  draw();
  Object.keys(openCards()).forEach(read);
  return el("div", { class: "stack play" }, prompt, cards, name.element, reminder, outcome.element, tools);
}

function showUsed(state, startAfresh) {
  const sheet = openSheet(say("page.used_names"));
  const names = (state?.used ?? []).map(({ name }) => el("li", { class: "tag" }, name));
  const fictional = choice(say("page.then_fictional"), { type: "checkbox", checked: state?.options.fictional });
  const restart = sheet.closing(() => startAfresh({ fictional: fictional.control.checked }));
  sheet.show(
    el("p", { class: "hint" }, say("page.counts_once")),
    names.length > 0 && el("ul", { class: "plain-list row" }, names),
    button(say("page.start_afresh"), restart, { look: "primary", symbol: "undo" }),
    fictional,
  );
}
