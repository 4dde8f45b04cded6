// The page's two tabs, and the way in from an invitation.

import { el, fill } from "../shared/dom.js";
import { languageSwitch } from "../shared/language-switch.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, say } from "../shared/words.js";
import { loadDecks } from "./parts/card-picker.js";
import { takeInvitation } from "./parts/invite.js";
import { showNotices } from "./parts/notices.js";
import { allowRinging } from "./parts/ring.js";
import { createGameTab } from "./screens/game-tab.js";
import { createQuickCheck } from "./screens/quick.js";
import { watchHealth } from "./server/connection.js";
import { followVisibleArea, ignoreDoubleTaps, keepKeyboardOpen } from "./touch.js";

await loadWords("page");

const tabs = {
  quick: { label: say("page.quick_check"), ...createQuickCheck() },
  game: { label: say("page.game"), ...createGameTab() },
};

function show(current) {
  remember("tab", current);
  const link = ([name, { label }]) =>
    el(
      "button",
      { type: "button", "aria-current": name === current, "data-key": name, onclick: () => show(name) },
      label,
    );
  fill(document.getElementById("tabs"), Object.entries(tabs).map(link));
  fill(document.getElementById("screen"), tabs[current].element);
  tabs[current].start();
}

function acceptInvitation() {
  const game = takeInvitation();
  if (!game) return false;
  show("game");
  tabs.game.join(game);
  return true;
}

ignoreDoubleTaps();
keepKeyboardOpen();
followVisibleArea();
document.addEventListener("click", allowRinging);
addEventListener("hashchange", acceptInvitation);
if (!acceptInvitation()) show(recall("tab") === "game" ? "game" : "quick");
showNotices(document.getElementById("alarm"), document.getElementById("server-note"));
fill(document.getElementById("languages"), languageSwitch());
watchHealth();
loadDecks();
