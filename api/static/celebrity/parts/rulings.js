// What this phone's house remembers, with a way to forget each ruling.

import { el, mark } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { forgetRuling, isInOurHouse, readRulings } from "../server/house.js";
import { button, errorNote } from "./controls.js";
import { openSheet } from "./sheet.js";

const RULINGS_IN_A_PAGE = 30;

export function showRulings(session) {
  const sheet = openSheet(say("page.rulings"));
  let limit = RULINGS_IN_A_PAGE;

  async function draw(change) {
    try {
      await change?.();
      sheet.show(list(await readRulings(limit)));
    } catch (problem) {
      sheet.show(errorNote(problem.message));
    }
  }

  function list({ rulings, total, full }) {
    const showMore = () => {
      limit = Math.min(total, limit + RULINGS_IN_A_PAGE);
      draw();
    };
    return [
      el("p", { class: "hint" }, say("page.rulings_hint")),
      session.state && !isInOurHouse(session.state) && el("p", { class: "notice" }, say("page.outside_the_house")),
      full && el("p", { class: "notice" }, say("page.house_full")),
      total === 0 ? el("p", {}, say("page.no_rulings")) : el("ul", { class: "plain-list stack" }, rulings.map(row)),
      total > rulings.length && button(say("page.earlier_rulings"), showMore),
    ];
  }

  function row({ id, person, accepted, message }) {
    const words = el("p", {}, el("strong", {}, person.name), el("span", { class: "hint", id }, message));
    const forget = () => draw(() => forgetRuling(id));
    return el(
      "li",
      { class: "past-answer panel" },
      el("div", { class: "past-head" }, mark(accepted ? "yes" : "no"), words),
      el("div", { class: "row row-buttons" }, button(say("page.forget"), forget, { key: id, "aria-describedby": id })),
    );
  }

  sheet.show(el("p", { class: "hint" }, say("page.loading")));
  draw();
}
