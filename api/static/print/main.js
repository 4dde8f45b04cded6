// The page of cards to print: what to lay out, from the decks that the server plays with.

import { DECKS, deckName } from "../celebrity/parts/cards.js";
import { choice, errorNote } from "../celebrity/parts/controls.js";
import { insist } from "../celebrity/server/connection.js";
import { el, fill } from "../shared/dom.js";
import { languageSwitch } from "../shared/language-switch.js";
import { inLanguage, loadWords, say } from "../shared/words.js";
import { rulesSheet } from "./rules.js";
import { sheetsOf } from "./sheets.js";

const CARDS_IN_A_BOX = 24;

const part = (id) => document.getElementById(id);

function offer(decks) {
  const box = (name, label, checked = true) => choice(label, { type: "checkbox", name, checked });
  const inPlay = DECKS.filter((deck) => decks[deck].length > 0);
  const isWanted = (name) => part("parts").elements[name].checked;

  function layOut() {
    const sheets = inPlay.filter(isWanted).map((deck) => sheetsOf(deck, decks[deck], { backs: isWanted("backs") }));
    fill(part("sheets"), sheets, isWanted("rules") && rulesSheet());
  }

  fill(
    part("parts"),
    inPlay.map((deck) => box(deck, say("print.deck", { deck: deckName(deck), count: decks[deck].length }))),
    box("rules", say("print.with_rules")),
    box("backs", say("print.with_backs"), false),
    inPlay.some((deck) => decks[deck].length !== CARDS_IN_A_BOX) &&
      el("p", { class: "notice" }, say("print.other_size", { size: CARDS_IN_A_BOX })),
  );
  part("parts").onchange = layOut;
  layOut();
}

await loadWords("page", "print");
fill(part("languages"), languageSwitch());
part("print").onclick = () => print();
insist(inLanguage("/cards")).then(
  ({ data }) => offer(data),
  (problem) => fill(part("parts"), errorNote(problem.message)),
);
