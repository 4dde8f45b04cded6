// A game in progress, drawn from the server's state. What is allowed comes from its `can_` fields.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { createAnswerForm } from "../parts/answer-form.js";
import { pickCard } from "../parts/card-picker.js";
import { cardTile, DECKS, decksOf } from "../parts/cards.js";
import { createClock, holdClockForAnswers } from "../parts/clock.js";
import { button, errorNote, iconButton } from "../parts/controls.js";
import { createBallot } from "../parts/dispute.js";
import { askSeat, giveUpButton, showGameMenu } from "../parts/game-menu.js";
import { showHistory } from "../parts/history.js";
import { showInvitation } from "../parts/invite.js";
import { createNews } from "../parts/news.js";
import { createOutcome } from "../parts/outcome.js";
import { region } from "../parts/region.js";
import { scoreboard, winnerBanner } from "../parts/scores.js";

export function createPlay(session, leave) {
  const prompt = region("h2", { class: "prompt", "aria-live": "polite" });
  const clock = createClock(session);
  const menu = iconButton("menu", say("page.game_menu"), () => showGameMenu(session, leave));
  const news = createNews();
  const seating = button(say("page.who_holds"), () => askSeat(session), { look: "primary" });
  const cards = region("div", { class: "cards", role: "group", "aria-label": say("page.open_cards") });
  const winner = region();
  const answerForm = createAnswerForm(session);
  const outcome = createOutcome(session, (answer) => answer.is_current);
  const ballot = createBallot(session);
  const tools = region("div", { class: "row even" });
  const scores = region("div", {
    class: "panel scoreboard",
    tabindex: 0,
    role: "group",
    "aria-label": say("page.scores"),
  });
  const trouble = region("div", { class: "stack" });
  const table = el(
    "div",
    { class: "stack play", hidden: true },
    el("div", { class: "status" }, prompt, el("div", { class: "row" }, clock.element, menu)),
    [news.element, seating, winner, cards, answerForm.element, outcome.element, ballot.element, tools, scores],
  );
  let hasAskedSeat = false;

  function draw() {
    const { state, gone, error, isReferee } = session;
    const isMissing = gone || !state;
    table.hidden = isMissing;
    trouble.draw(
      isMissing && error,
      () => isMissing && error && [errorNote(error), button(say("page.start_new_game"), leave)],
    );
    if (isMissing || state.rematch) return;

    const { seat } = session.notes;
    const holder = [seat, isReferee];
    const isOver = state.phase === "over";
    const disputed = state.dispute?.answer_cards;
    prompt.draw(promptFor(state, seat), () => promptFor(state, seat));
    winner.draw([state.winners, state.tiebreak], () => isOver && winnerBanner(state));
    cards.draw([state.open, state.left, state.can_open, state.can_correct, state.leader, disputed, holder], () =>
      disputed
        ? DECKS.filter((deck) => disputed[deck]).map((deck) => cardTile(deck, { card: disputed[deck] }))
        : decksOf(state).map(tile),
    );
    tools.draw([isOver, state.can_answer, state.can_undo, state.undoes, state.gave_up, state.players, holder], () =>
      toolButtons(isOver),
    );
    scores.draw([state.players, state.leader, state.winners], () => scoreboard(state));
    cards.hidden = isOver && !disputed;
    winner.hidden = Boolean(disputed);
    answerForm.element.hidden = Boolean(isOver || disputed || !isReferee);
    outcome.element.hidden = Boolean(disputed);
    tools.hidden = Boolean(disputed);
    news.draw(state);
    for (const part of [clock, answerForm, outcome, ballot]) part.draw();
    holdClockForAnswers(session);
    drawSeating();
  }

  /** A phone is asked until it has a seat, also when its player is not in this game. */
  function drawSeating() {
    const { seat, unseated } = session.notes;
    const isSeated = session.state.players.some(({ name }) => name === seat);
    const isJoining = session.waiting.some(({ body }) => body.type === "join");
    seating.hidden = !unseated && (!seat || isSeated || isJoining);
    if (seating.hidden || hasAskedSeat || !table.isConnected) return;
    hasAskedSeat = true;
    askSeat(session);
  }

  function tile(deck) {
    const { open, left, can_open: canOpen, can_correct: canCorrect, leader, options, language } = session.state;
    const card = open[deck];
    const isInCharge = session.isReferee || session.notes.seat === leader;
    const mayTurn = isInCharge && canOpen.includes(deck);
    const mayCorrect = isInCharge && canCorrect.includes(deck);
    const send = (picked) => session.move(card ? "correct" : "open", { deck, card: picked?.id ?? picked?.text });
    const typed = card?.understood === false ? card.text : undefined;
    const onclick =
      (mayTurn || mayCorrect) &&
      (() => (options.printed ? pickCard(deck, send, { typed, letters: language }) : send()));
    const note = say("page.left", { count: left[deck] });
    return cardTile(deck, { card, caption: mayTurn ? say("page.turn") : "", note, onclick });
  }

  function toolButtons(isOver) {
    const { isReferee, state } = session;
    const undoing = { symbol: "undo", disabled: !state.can_undo, "aria-describedby": state.undoes && "undoes" };
    const undo = isReferee && button(say("page.undo"), () => session.move("undo"), undoing);
    const undoes = isReferee && state.undoes && el("p", { id: "undoes", class: "hint" }, state.undoes);
    const answers = button(say("page.answers"), () => showHistory(session), { symbol: "list" });
    if (isOver) return [button(say("page.new_game"), leave, { look: "primary" }), answers, undo, undoes];
    const invite = button(say("page.invite"), () => showInvitation(session), { symbol: "phone" });
    return [giveUpButton(session), undo, isReferee ? invite : answers, undoes];
  }

  session.addEventListener("change", draw);
  return [trouble, table];
}

function promptFor({ phase, leader, dispute }, seat) {
  if (dispute) return say("page.table_votes");
  if (phase === "over") return say("page.game_over");
  if (phase === "answering") return say("page.who_fits");
  return seat === leader ? say("page.turn_a_card") : say("page.leader_turns", { leader });
}
