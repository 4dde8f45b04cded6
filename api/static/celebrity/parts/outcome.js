// What stands under the name field: one result for each thing that was entered, the newest first.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { connection } from "../server/connection.js";
import { actionsFor, entryButtons } from "./actions.js";
import { errorNote } from "./controls.js";
import { region } from "./region.js";
import { answerRow, turnedAwayCard, turnedAwayRow, verdictCard, waitingCard } from "./verdict.js";
import { quoted, whoWasMeant } from "./wording.js";

/** `isCurrent(answer)` says whether the last answer is about the cards on the screen. */
export function createOutcome(session, isCurrent) {
  const notice = region();
  const waiting = region("div", { class: "stack" });
  const main = region("div", { class: "stack" });
  const rows = region("div", { class: "stack rows" });
  const spoken = region("p", { class: "visually-hidden", role: "status" });
  const element = el("div", { class: "outcome stack" }, notice, waiting, main, rows, spoken);
  let wasWaiting = false;

  function draw() {
    const { entries, error, state, isReferee } = session;
    const isDisputing = session.waiting.some((write) => write.path === "/disputes");
    const disputing = () => isDisputing && el("p", { class: "notice", role: "status" }, say("page.gathering_proof"));
    notice.draw([error, isDisputing], () => errorNote(error) ?? disputing());

    const lead = say(connection.lost ? "page.waiting_for_server" : "page.looking_up");
    waiting.draw([entries, lead], () => entries.map((write) => waitingCard(write, lead, entryButtons(session, write))));

    const turnedAway = session.turnedAway.filter(({ seen }) => !seen);
    const [failed] = entries.length === 0 && turnedAway[0]?.quest === state?.quest ? turnedAway : [];
    const last = state?.last_answer;
    const judged = entries.length === 0 && !failed && last && isCurrent(last) ? last : null;
    main.draw([failed, judged, judged && session.isDeciding(judged), isReferee], () =>
      failed ? turnedAwayCard(failed) : judged && verdictCard(judged, actionsFor(session, judged)),
    );

    const others = session.answers.filter((answer) => answer !== judged && isWorthARow(answer, last));
    const lost = turnedAway.filter((entry) => entry !== failed);
    rows.draw([entries.length, others, others.map((answer) => session.isDeciding(answer)), lost, isReferee], () => [
      lost.map(turnedAwayRow),
      others.map((answer) => answerRow(answer, actionsOfRow(answer, last))),
    ]);

    const words = failed
      ? `${quoted(failed.label)}: ${failed.reason}`
      : last && `${whoWasMeant(last)}: ${last.message}`;
    spoken.draw(words, () => words);

    // With large text, the result of what was just entered may lie below the screen.
    const isWaiting = entries.length > 0;
    if (isWaiting !== wasWaiting) element.querySelector(".verdict-banner")?.scrollIntoView({ block: "nearest" });
    wasWaiting = isWaiting;
  }

  /** Once play has moved on, an answer is left to the list. */
  function isWorthARow(answer, last) {
    return answer === last || (answer.quest === last.quest && (last.is_current || answer.standing === "undecided"));
  }

  /** The list of answers has every button, so settled answers stay small here. */
  function actionsOfRow(answer, last) {
    const isLive = answer.standing === "undecided" || (answer === last && answer.accepted);
    return isLive && session.entries.length === 0 ? actionsFor(session, answer, { row: true }) : {};
  }

  connection.addEventListener("change", draw);
  session.addEventListener("close", () => connection.removeEventListener("change", draw));
  return { element, draw };
}
