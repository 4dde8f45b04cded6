// A look back at the answers, newest first.

import { el } from "../../shared/dom.js";
import { errorNote } from "./controls.js";
import { disputeButton } from "./dispute.js";
import { openSheet } from "./sheet.js";
import { pastAnswer } from "./verdict.js";

export async function showHistory(session) {
  const sheet = openSheet("Answers");
  sheet.show(el("p", { class: "hint" }, "Loading…"));
  const item = (entry) => {
    const mayDispute = entry.can_dispute && session.state.players.length > 0;
    const buttons = mayDispute && disputeButton(session, entry.answer, entry, "quiet", sheet.close);
    return el("li", {}, pastAnswer(entry, { buttons }));
  };
  await session.read(`/games/${session.id}/log`).then(
    ({ entries }) => {
      const items = answersIn(entries).map(item);
      sheet.show(
        items.length ? el("ol", { class: "plain-list stack" }, items) : el("p", {}, "Nobody has answered yet."),
      );
    },
    (problem) => sheet.show(errorNote(problem.message)),
  );
}

/** An award of an earlier answer repeats its id, and a "Which one?" is only a step towards the next answer. */
function answersIn(entries) {
  const first = new Map();
  for (const entry of entries) {
    const isAnswer = entry.answer && (entry.accepted || entry.check.reason !== "ambiguous");
    if (isAnswer && !first.has(entry.answer)) first.set(entry.answer, entry);
  }
  return [...first.values()].reverse();
}
