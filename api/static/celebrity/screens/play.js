// A game in progress, drawn from the server's state. What is allowed comes from its `can_` fields.

import { el } from "../../shared/dom.js";
import { createAnswerForm } from "../parts/answer-form.js";
import { pickCard } from "../parts/card-picker.js";
import { cardTile, decksOf } from "../parts/cards.js";
import { createClock, holdClockWhileTyping } from "../parts/clock.js";
import { button, errorNote, iconButton } from "../parts/controls.js";
import { createBallot } from "../parts/dispute.js";
import { giveUpButton, showGameMenu } from "../parts/game-menu.js";
import { showHistory } from "../parts/history.js";
import { showInvitation } from "../parts/invite.js";
import { createNews } from "../parts/news.js";
import { createOutcome } from "../parts/outcome.js";
import { region } from "../parts/region.js";
import { scoreboard, winnerBanner } from "../parts/scores.js";

export function createPlay(session, leave) {
  const prompt = region("h2", { class: "prompt", "aria-live": "polite" });
  const clock = createClock(session);
  const menu = iconButton("menu", "Game menu", () => showGameMenu(session, leave));
  const news = createNews();
  const cards = region("div", { class: "cards", role: "group", "aria-label": "Open cards" });
  const winner = region();
  const answerForm = createAnswerForm(session);
  const outcome = createOutcome(session);
  const ballot = createBallot(session);
  const tools = region("div", { class: "row even" });
  const scores = region("div", { class: "panel" });
  const trouble = region("div", { class: "stack" });
  const table = el(
    "div",
    { class: "stack play", hidden: true },
    el("div", { class: "status" }, prompt, clock.element, menu),
    [news.element, winner, cards, answerForm.element, outcome.element, ballot.element, tools, scores],
  );

  function draw() {
    const { state, gone, error } = session;
    const isMissing = gone || !state;
    table.hidden = isMissing;
    trouble.draw(isMissing && error, () => isMissing && error && [errorNote(error), button("Start a new game", leave)]);
    if (isMissing) return;

    const { seat } = session.notes;
    const isOver = state.phase === "over";
    prompt.draw(promptFor(state, seat), () => promptFor(state, seat));
    winner.draw(state.winners, () => isOver && winnerBanner(state));
    cards.draw([state.open, state.left, state.can_open, state.leader, seat], () => decksOf(state).map(tile));
    tools.draw([isOver, state.can_answer, state.can_undo, state.gave_up, seat], () => toolButtons(isOver, seat));
    scores.draw([state.players, state.leader, state.winners], () => scoreboard(state));
    cards.hidden = isOver;
    answerForm.element.hidden = Boolean(isOver || state.dispute || seat);
    outcome.element.hidden = Boolean(state.dispute);
    tools.hidden = Boolean(state.dispute);
    news.draw(state);
    for (const part of [clock, answerForm, outcome, ballot]) part.draw();
    holdClockWhileTyping(session);
  }

  function tile(deck) {
    const { open, left, can_open: canOpen, leader, options } = session.state;
    const mayTurn = canOpen.includes(deck) && (session.notes.seat ?? leader) === leader;
    const turn = (card) => session.move("open", { deck, card: card?.id ?? card?.text });
    const onclick = mayTurn && (() => (options.printed ? pickCard(deck, turn) : turn()));
    return cardTile(deck, { card: open[deck], caption: mayTurn ? "Turn" : "", note: `${left[deck]} left`, onclick });
  }

  function toolButtons(isOver, seat) {
    const undo =
      !seat && button("Undo", () => session.move("undo"), { symbol: "undo", disabled: !session.state.can_undo });
    const answers = button("Answers", () => showHistory(session), { symbol: "list" });
    if (isOver) return [button("New game", leave, { look: "primary" }), answers, undo];
    const invite = button("Invite", () => showInvitation(session), { symbol: "phone" });
    return [giveUpButton(session), undo, seat ? answers : invite];
  }

  session.addEventListener("change", draw);
  return [trouble, table];
}

function promptFor({ phase, leader, dispute }, seat) {
  if (dispute) return "The table votes";
  if (phase === "over") return "Game over";
  if (phase === "answering") return "Who fits?";
  return seat === leader ? "Turn a card!" : `${leader} turns a card`;
}
