// Starts the four screens, and shows the one that the address names.

import { loadWords } from "../shared/words.js";
import { startActionCards } from "./action-cards.js";
import { startPicture } from "./picture.js";
import { startSetUp } from "./set-up.js";
import { startSpeak } from "./speak.js";

function showScreen() {
  const screens = [...document.querySelectorAll("[data-screen]")];
  const shown = screens.find((screen) => `#${screen.dataset.screen}` === location.hash) ?? screens[0];
  for (const screen of screens) screen.hidden = screen !== shown;
  for (const tab of document.querySelectorAll(".tabs a")) {
    tab.setAttribute("aria-current", tab.hash === `#${shown.dataset.screen}` ? "page" : "false");
  }
}

await loadWords("page");
addEventListener("hashchange", showScreen);
showScreen();
startSpeak();
startPicture();
startSetUp();
startActionCards();
