// A button for each other language, named in that language.

import { el } from "./dom.js";
import { language, languages, switchLanguage } from "./words.js";

export function languageSwitch() {
  return Object.entries(languages)
    .filter(([code]) => code !== language)
    .map(([code, name]) =>
      el("button", { type: "button", class: "button language", lang: code, onclick: () => switchLanguage(code) }, name),
    );
}
