// The sheets of a game: its menu, giving up, and who holds this phone.

import { el } from "../../shared/dom.js";
import { button } from "./controls.js";
import { showHistory } from "./history.js";
import { showInvitation } from "./invite.js";
import { confirmFirst, openMenu } from "./sheet.js";

export function showGameMenu(session, leave) {
  const { state, notes } = session;
  const finish = () =>
    confirmFirst("Finish the game now?", "The cards taken so far are scored.", "Finish", () => session.move("finish"));
  const confirmLeaving = () =>
    confirmFirst("Leave this game?", "This phone forgets it. Other phones can play on.", "Leave", leave);
  openMenu("Game menu", [
    ["Join with another phone", () => showInvitation(session), "phone"],
    ["Answers so far", () => showHistory(session), "list"],
    [`This phone: ${notes.seat ?? "the referee"}`, () => askSeat(session), "star"],
    state.can_finish && !notes.seat && ["Finish early", finish, "flag"],
    ["Leave, or start a new game", confirmLeaving, "back"],
  ]);
}

export function askSeat(session) {
  const sit = (seat) => () => session.note({ seat, draft: "", speakers: [] });
  openMenu(
    "Who holds this phone?",
    [...session.state.players.map(({ name }) => [name, sit(name)]), ["The referee", sit(null), "star"]],
    el("p", { class: "hint" }, "A player follows the game and votes. The referee enters the answers."),
  );
}

export function giveUpButton(session) {
  const { state, notes } = session;
  const giveUp = (player) => () => session.move("give_up", { player });
  const stillIn = () =>
    session.state.players.filter(({ name, playing }) => playing && !session.state.gave_up.includes(name));
  const askWho = () =>
    openMenu("Who gives up?", [["Everyone", giveUp(), "flag"], ...stillIn().map(({ name }) => [name, giveUp(name)])]);
  const disabled = !state.can_answer || Boolean(notes.seat && !stillIn().some(({ name }) => name === notes.seat));
  return button("Give up", notes.seat ? giveUp(notes.seat) : askWho, { symbol: "flag", disabled });
}
