// What stands under the name field: the look-up that is running, or the last answer with what the table can do about it.

import { el } from "../../shared/dom.js";
import { connection } from "../server/connection.js";
import { button, errorNote } from "./controls.js";
import { disputeButton } from "./dispute.js";
import { region } from "./region.js";
import { lookingUp, pastAnswer, refusedAtOnce, verdictCard, whichOne } from "./verdict.js";
import { standing, whoWasMeant } from "./wording.js";

/** `cards()` gives the cards to send with a chosen person, in a game that deals none. */
export function createOutcome(session, cards = () => undefined) {
  const notice = region();
  const body = region();
  const spoken = region("p", { class: "visually-hidden", role: "status" });

  function draw() {
    const { lookUp, notes, state } = session;
    const overruled = session.waiting.findLast((write) => write.refused);
    const answer = state?.last_answer?.id === notes.dismissed ? null : state?.last_answer;
    const refused = answer?.id === notes.refused;
    const isDisputing = session.waiting.some((write) => write.path === "/disputes");
    const disputing = () => isDisputing && el("p", { class: "notice", role: "status" }, "Gathering the proof…");
    notice.draw([session.error, isDisputing], () => errorNote(session.error) ?? disputing());
    if (lookUp) body.draw([lookUp.key, connection.lost], () => waitingFor(lookUp));
    else if (overruled) body.draw(overruled.key, () => refusedAtOnce(overruled.label));
    else body.draw([answer, refused, notes.seat], () => answer && judged(answer, refused));
    const words = answer && !lookUp && `${whoWasMeant(answer)}: ${standing(answer, refused).sentence}`;
    spoken.draw(words, () => words);
  }

  function waitingFor(lookUp) {
    const ruling = rulingButtons(
      () => session.acceptAtOnce(lookUp),
      () => session.refuseAtOnce(lookUp),
    );
    return lookingUp(lookUp.label, connection.lost ? "Waiting for the server" : "Looking up", ruling);
  }

  function judged(answer, refused) {
    const hasPlayers = session.state.players.length > 0;
    const dispute = (look) => hasPlayers && answer.can_dispute && disputeButton(session, answer.id, answer, look);
    if (!answer.is_current) return pastAnswer(answer, { refused, buttons: answer.accepted && dispute("quiet") });

    const accept = () => session.move("award", { answer: answer.id });
    const mayRule = answer.can_award && !session.notes.seat;
    if (mayRule && answer.check.verdict === "unsure" && !refused) {
      const ruling = rulingButtons(accept, () => session.note({ refused: answer.id }));
      if (answer.check.candidates.length === 0) return verdictCard(answer, { buttons: [ruling, dispute()] });
      const choose = ({ id, name }) =>
        session.check({ person: id, player: answer.player ?? undefined, cards: cards() }, name);
      return whichOne(answer, { choose, buttons: ruling });
    }
    // With no players there is nobody to vote, so the referee enters what the table decided.
    const overrule = answer.accepted
      ? button("Take back", () => session.move("undo"))
      : mayRule && button("Accept anyway", accept);
    return verdictCard(answer, { refused, buttons: hasPlayers ? dispute() : overrule });
  }

  return { element: el("div", { class: "outcome stack" }, notice, body, spoken), draw };
}

function rulingButtons(accept, refuse) {
  return [
    button("Accept", accept, { look: "yes", symbol: "yes" }),
    button("Refuse", refuse, { look: "no", symbol: "no" }),
  ];
}
