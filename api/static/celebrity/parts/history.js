// A look back at the answers, newest first, a page of the log at a time.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { actionsFor } from "./actions.js";
import { button, errorNote } from "./controls.js";
import { openSheet } from "./sheet.js";
import { answerRow, turnedAwayRow } from "./verdict.js";

const EVENTS_IN_A_PAGE = 60;

export function showHistory(session) {
  const sheet = openSheet(say("page.answers"), () => session.removeEventListener("change", follow));
  let pages = 1;
  let shown = null;

  async function follow() {
    const version = session.state?.version;
    const wanted = `${version} ${pages}`;
    if (!version || wanted === shown) return;
    shown = wanted;
    const content = await session
      .read(`/games/${session.id}/log`, { before: version + 1, limit: pages * EVENTS_IN_A_PAGE })
      .then(list, (problem) => errorNote(problem.message));
    if (wanted === shown) sheet.show(content);
  }

  function list({ entries, more }) {
    const answers = entries.filter(({ now }) => now && now.standing !== "replaced").reverse();
    const rows = [...session.turnedAway.map(turnedAwayRow), ...answers.map(row)];
    const items = rows.map((content) => el("li", {}, content));
    return [
      items.length > 0 && el("ol", { class: "plain-list stack" }, items),
      more
        ? button(say("page.earlier_answers"), showEarlier)
        : items.length === 0 && el("p", {}, say("page.no_answers")),
    ];
  }

  function row({ now, check }) {
    const answer = { ...now, check };
    return answerRow(answer, actionsFor(session, answer, { row: true, onact: sheet.close }));
  }

  function showEarlier() {
    pages += 1;
    follow();
  }

  sheet.show(el("p", { class: "hint" }, say("page.loading")));
  session.addEventListener("change", follow);
  follow();
}
