// The Game tab: the set-up, or the game that this phone is in.

import { el, fill } from "../../shared/dom.js";
import { recall, remember, watch } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { confirmFirst } from "../parts/sheet.js";
import { Session } from "../server/session.js";
import { createPlay } from "./play.js";
import { createSetup } from "./setup.js";

const STORED = "game";

export function createGameTab() {
  const element = el("div");
  let session = null;

  function switchTo(game) {
    session?.close({ forgets: true });
    remember(STORED, game);
    show();
  }

  function show() {
    session?.close();
    session = recall(STORED) && new Session(STORED);
    session?.addEventListener("change", followRematch);
    fill(element, session ? createPlay(session, leave) : createSetup(switchTo));
    session?.follow();
    scrollTo(0, 0);
  }

  function leave() {
    if (!session.isStored) return show();
    remember("finished", session.state?.phase === "over" ? { game: session.id, token: session.token } : null);
    switchTo(null);
  }

  function followRematch() {
    const { state, token, notes, isStored } = session;
    if (isStored && state?.rematch) switchTo({ id: state.rematch, token, seat: notes.seat, unseated: !notes.seat });
  }

  function start() {
    if (!element.hasChildNodes()) show();
  }

  async function join(game) {
    if (game.id === session?.id && game.token === session.token) return;
    const enter = () => switchTo({ ...game, unseated: true });
    await session?.refresh();
    if (!session?.state || session.state.phase === "over") enter();
    else confirmFirst(say("page.join_another"), say("page.join_another_hint"), say("page.join"), enter);
  }

  watch(STORED, () => element.hasChildNodes() && recall(STORED)?.id !== session?.id && show());
  return { element, start, join };
}
