// The sheets of a game: its menu, giving up, a new player, and who holds this phone.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { button, form, textField } from "./controls.js";
import { showHistory } from "./history.js";
import { showInvitation } from "./invite.js";
import { showRulings } from "./rulings.js";
import { confirmFirst, openMenu, openSheet } from "./sheet.js";

export function showGameMenu(session, leave) {
  const { state, notes, isReferee } = session;
  const end = () => session.move("finish", { quest: undefined });
  const finish = () => confirmFirst(say("page.finish_now"), say("page.finish_hint"), say("page.finish"), end);
  const confirmLeaving = () => confirmFirst(say("page.leave_now"), say("page.leave_hint"), say("page.leave"), leave);
  const holder = isReferee ? say("page.referees_phone") : notes.seat && say("page.players_phone", { name: notes.seat });
  openMenu(say("page.game_menu"), [
    [say("page.join_with_phone"), () => showInvitation(session), "phone"],
    [say("page.answers_so_far"), () => showHistory(session), "list"],
    isReferee && [say("page.rulings"), () => showRulings(session), "yes"],
    [holder || say("page.who_holds"), () => askSeat(session), "star"],
    isReferee && state.phase !== "over" && [say("page.add_player"), () => askNewPlayer(session), "plus"],
    isReferee && state.can_finish && [say("page.finish_early"), finish, "flag"],
    [say("page.leave_or_new"), confirmLeaving, "back"],
  ]);
}

export function askSeat(session) {
  const sit = (seat) => session.note({ seat, unseated: false, draft: "", speakers: [] });
  openMenu(
    say("page.who_holds"),
    [
      ...session.state.players.map(({ name }) => [name, () => sit(name)]),
      session.state.phase !== "over" && [say("page.new_player"), () => askNewPlayer(session, sit), "plus"],
      [say("page.the_referee"), () => sit(null), "star"],
    ],
    el("p", { class: "hint" }, say("page.who_holds_hint")),
  );
}

export function giveUpButton(session) {
  const { state, notes, isReferee } = session;
  const giveUp = (player) => () => session.move("give_up", { player });
  const stillIn = () =>
    session.state.players.filter(({ name, playing }) => playing && !session.state.gave_up.includes(name));
  const askWho = () =>
    openMenu(say("page.who_gives_up"), [
      [say("page.everyone"), giveUp(), "flag"],
      ...stillIn().map(({ name }) => [name, giveUp(name)]),
    ]);
  const disabled = !state.can_answer || !(isReferee || stillIn().some(({ name }) => name === notes.seat));
  return button(say("page.give_up"), isReferee ? askWho : giveUp(notes.seat), { symbol: "flag", disabled });
}

function askNewPlayer(session, onadd = () => {}) {
  const sheet = openSheet(say("page.add_player"));
  const field = textField({ "aria-label": say("page.players_name"), enterkeyhint: "done" });
  function add() {
    const player = field.value.trim().replace(/\s+/g, " ");
    if (!player) return;
    sheet.close();
    session.move("join", { player, quest: undefined });
    onadd(player);
  }
  sheet.show(form({ class: "field-row" }, add, field, el("button", { class: "button primary" }, say("page.add"))));
  field.focus();
}
