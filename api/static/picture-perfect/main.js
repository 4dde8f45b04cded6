// Starts the four screens, and shows the one that the address names.

import { fill } from "../shared/dom.js";
import { languageSwitch } from "../shared/language-switch.js";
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

await loadWords("page", "picture_page");
fill(document.getElementById("languages"), languageSwitch());
addEventListener("hashchange", showScreen);
showScreen();
startSpeak();
startPicture();
startSetUp();
startActionCards();
