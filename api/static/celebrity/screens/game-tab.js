// The Game tab: the set-up, or the game that this phone is in.

import { el, fill } from "../../shared/dom.js";
import { askSeat } from "../parts/game-menu.js";
import { confirmFirst } from "../parts/sheet.js";
import { Session } from "../server/session.js";
import { recall, remember } from "../storage.js";
import { createPlay } from "./play.js";
import { createSetup } from "./setup.js";

const STORED = "game";

export function createGameTab() {
  const element = el("div");
  let session = null;

  function switchTo(game) {
    session?.close();
    remember(STORED, game);
    session = game && new Session(STORED);
    fill(element, session ? createPlay(session, () => switchTo(null)) : createSetup(switchTo));
    session?.follow();
    scrollTo(0, 0);
  }

  function start() {
    if (!element.hasChildNodes()) switchTo(recall(STORED));
  }

  async function join(game) {
    if (game.id === session?.id && game.token === session.token) return;
    const enter = async () => {
      switchTo(game);
      await session.refresh();
      if (session?.state) askSeat(session);
    };
    await session?.refresh();
    if (!session?.state || session.state.phase === "over") enter();
    else confirmFirst("Join another game?", "This phone forgets the game that it is in.", "Join", enter);
  }

  return { element, start, join };
}
