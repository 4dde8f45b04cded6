// The quick check: cards, a name, a verdict. A game without players remembers the used names.

import { el, fill } from "../../shared/dom.js";
import { newKey } from "../../shared/http.js";
import { pickCard } from "../parts/card-picker.js";
import { cardTile, DECK_NAMES } from "../parts/cards.js";
import { button, choice, errorNote } from "../parts/controls.js";
import { createNameField } from "../parts/name-field.js";
import { createOutcome } from "../parts/outcome.js";
import { region } from "../parts/region.js";
import { openSheet } from "../parts/sheet.js";
import { counted } from "../parts/wording.js";
import { insist } from "../server/connection.js";
import { Session } from "../server/session.js";
import { recall, remember } from "../storage.js";

const STORED = "quick";

export function createQuickCheck() {
  const element = el("div");
  let started = false;

  async function afresh(options, notes) {
    try {
      const { data } = await insist("/games", { body: options, key: newKey() });
      remember(STORED, { id: data.id, token: data.token, ...notes });
      resume();
    } catch (problem) {
      fill(element, errorNote(problem.message));
    }
  }

  function resume() {
    const session = new Session(STORED);
    const startAfresh = (options, notes) => {
      session.close();
      fill(element);
      afresh(options, notes);
    };
    session.addEventListener("change", () => session.gone && startAfresh({}, { cards: session.notes.cards }));
    fill(element, screen(session, startAfresh));
    session.refresh();
  }

  function start() {
    if (started) return;
    started = true;
    if (recall(STORED)) resume();
    else afresh({});
  }

  return { element, start };
}

function screen(session, startAfresh) {
  const openCards = () => session.notes.cards ?? {};
  const asked = () => Object.fromEntries(Object.entries(openCards()).map(([deck, { id, text }]) => [deck, id ?? text]));
  const prompt = region("h2", { class: "prompt" });
  const cards = region("div", { class: "cards", role: "group", "aria-label": "Open cards" });
  const reminder = region();
  const name = createNameField(session, submit);
  const outcome = createOutcome(session, asked);
  const tools = region("div", { class: "row even" });

  function submit(typed) {
    const hasCards = Object.keys(openCards()).length > 0;
    reminder.draw(hasCards, () => !hasCards && errorNote("Set at least one card first."));
    if (hasCards) session.check({ name: typed, cards: asked() });
    return hasCards;
  }

  function setCards(next) {
    reminder.draw(true, () => null);
    session.note({ cards: next, dismissed: session.state?.last_answer?.id });
  }

  function tile(deck) {
    const { [deck]: card, ...others } = openCards();
    const pick = (picked) => {
      setCards({ ...others, [deck]: picked });
      name.focus();
    };
    return cardTile(deck, {
      card,
      caption: "Set card",
      onclick: () => pickCard(deck, pick, card && (() => setCards(others))),
    });
  }

  function draw() {
    const hasCards = Object.keys(openCards()).length > 0;
    const used = session.state?.used.length ?? 0;
    prompt.draw(hasCards, () => (hasCards ? "Who fits every card?" : "Which cards are open?"));
    cards.draw(openCards(), () => Object.keys(DECK_NAMES).map(tile));
    outcome.draw();
    tools.draw([hasCards, used], () => [
      button("Clear cards", () => setCards({}), { symbol: "no", disabled: !hasCards }),
      button(`${counted(used, "name")} used`, () => showUsed(session.state, startAfresh), {
        symbol: "list",
        key: "used",
      }),
    ]);
  }

  session.addEventListener("change", draw);
  draw();
  return el("div", { class: "stack play" }, prompt, cards, name.element, reminder, outcome.element, tools);
}

function showUsed(state, startAfresh) {
  const sheet = openSheet("Used names");
  const names = (state?.used ?? []).map(({ name }) => el("li", { class: "tag" }, name));
  const fictional = choice("Then admit fictional characters", { type: "checkbox", checked: state?.options.fictional });
  const restart = sheet.closing(() => startAfresh({ fictional: fictional.control.checked }));
  sheet.show(
    el("p", { class: "hint" }, "A person counts once, under any name, until you start afresh."),
    names.length > 0 && el("ul", { class: "plain-list row" }, names),
    button("Start afresh", restart, { look: "primary", symbol: "undo" }),
    fictional,
  );
}
