// The screen that explains the action cards.

import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { ReplyBox } from "./reply-box.js";

const KINDS = { exchange: "picture_page.exchange", auction: "picture_page.auction" };

export function startActionCards() {
  new ReplyBox(document.getElementById("action-cards"), "cards", ({ cards }) => cards.map(cardView)).ask();
}

function cardView({ name, kind, summary, steps }) {
  const items = steps.map((step) => el("li", {}, step));
  return el(
    "article",
    { class: "panel stack action-card", "data-kind": kind },
    el("header", {}, el("h3", {}, name), el("span", {}, say(KINDS[kind]))),
    el("p", { class: "message" }, summary),
    el("ol", { class: "steps" }, items),
  );
}
