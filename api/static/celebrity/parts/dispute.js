// Opening a dispute, and voting in it: one's own vote on a player's phone, the show of hands on the referee's.

import { el, fill, icon } from "../../shared/dom.js";
import { button, errorNote } from "./controls.js";
import { proofOf } from "./proof.js";
import { region } from "./region.js";
import { openSheet } from "./sheet.js";
import { counted, whoWasMeant } from "./wording.js";

/** `onopen` is called when a dispute was asked for. */
export function disputeButton(session, answerId, answer, look, onopen = () => {}) {
  function askKind() {
    const sheet = openSheet(`Dispute ${whoWasMeant(answer)}`);
    const option = (kind, label, hint) => {
      const open = sheet.closing(() => {
        session.dispute(answerId, kind);
        onopen();
      });
      return button([label, el("span", { class: "hint" }, hint)], open, { look: "candidate", key: kind });
    };
    sheet.show(
      option("facts", "On the facts", "Do the cards really fit? All the proof is shown."),
      option("fame", "On fame", "Nobody else has heard of them."),
    );
  }
  return button("Dispute", askKind, { look });
}

export function createBallot(session) {
  const error = region();
  const votes = region("section", { class: "ballot panel stack", "aria-label": "Dispute" });
  const proof = el("div", { class: "stack" });
  const element = el("div", { class: "stack" }, error, votes, proof);
  let proofFor = null;

  function draw() {
    const { dispute } = session.state;
    const { seat } = session.notes;
    element.hidden = !dispute;
    if (!dispute) return;
    error.draw(session.error, () => errorNote(session.error));
    votes.draw([dispute, seat], () => ballot(dispute, seat));
    if (proofFor !== dispute.id) loadProof(dispute.id);
  }

  async function loadProof(id) {
    proofFor = id;
    fill(proof);
    const show = (...children) => proofFor === id && fill(proof, children);
    await session.read(`/disputes/${id}`).then(
      (check) => show(el("p", {}, `The referee says: ${check.message}`), proofOf(check)),
      (problem) => show(errorNote(problem.message)),
    );
  }

  function ballot(dispute, seat) {
    const name = dispute.name ?? "this answer";
    const ayes = Object.values(dispute.votes).filter(Boolean).length;
    return [
      el("h2", {}, dispute.kind === "fame" ? `Is ${name} famous?` : `Does ${name} fit the cards?`),
      el(
        "p",
        { class: "hint", role: "status" },
        `${dispute.player}'s answer needs ${counted(dispute.needed, "vote")}, and has ${ayes}.`,
        !dispute.binding && " This vote cannot change the game.",
        seat === dispute.player && " It is your answer, so the others vote.",
      ),
      dispute.voters.map((voter) => voterRow(voter, dispute.votes[voter], !seat || seat === voter)),
      !seat && button("Close the vote now", () => session.closeDispute()),
    ];
  }

  function voterRow(voter, vote, mayVote) {
    const option = (accept, label, symbol) =>
      button(label, () => session.vote(voter, accept), {
        look: vote === accept ? symbol : "",
        symbol,
        key: `${label} ${voter}`,
        "aria-pressed": vote === accept,
      });
    const cast = vote === undefined ? "has not voted" : [icon(vote ? "yes" : "no"), vote ? " Yes" : " No"];
    return el(
      "div",
      { class: "voter", role: "group", "aria-label": `${voter}'s vote` },
      el("strong", {}, voter),
      mayVote ? [option(true, "Yes", "yes"), option(false, "No", "no")] : el("span", { class: "hint" }, cast),
    );
  }

  return { element, draw };
}
