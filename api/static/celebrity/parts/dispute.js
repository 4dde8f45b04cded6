// Opening a dispute, and voting in it: one's own vote on a player's phone, the show of hands on the referee's.

import { el, fill, icon } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { button, errorNote } from "./controls.js";
import { proofOf } from "./proof.js";
import { region } from "./region.js";
import { openSheet } from "./sheet.js";
import { whoWasMeant } from "./wording.js";

/** `onopen` is called when a dispute was asked for. */
export function askToDispute(session, answer, onopen) {
  const sheet = openSheet(say("page.dispute_of", { name: whoWasMeant(answer) }));
  const option = (kind, label, hint) => {
    const open = sheet.closing(() => {
      session.dispute(answer.id, kind);
      onopen();
    });
    return button([say(label), el("span", { class: "hint" }, say(hint))], open, { look: "candidate", key: kind });
  };
  sheet.show(
    ["accepted", "undecided"].includes(answer.standing) && warning(answer.at_stake),
    option("facts", "page.on_facts", "page.on_facts_hint"),
    option("fame", "page.on_fame", "page.on_fame_hint"),
  );
}

export function createBallot(session) {
  const error = region();
  const votes = region("section", { class: "ballot panel stack", "aria-label": say("page.the_dispute") });
  const proof = el("div", { class: "stack" });
  const element = el("div", { class: "stack" }, error, votes, proof);
  let proofFor = null;

  function draw() {
    const { dispute } = session.state;
    const { seat } = session.notes;
    element.hidden = !dispute;
    error.draw(dispute && session.error, () => dispute && errorNote(session.error));
    if (!dispute) return;
    votes.draw([dispute, seat, session.isReferee], () => ballot(dispute, seat));
    if (proofFor !== dispute.id) loadProof(dispute.id);
  }

  async function loadProof(id) {
    proofFor = id;
    fill(proof);
    const show = (...children) => proofFor === id && fill(proof, children);
    await session.read(`/disputes/${id}`).then(
      (check) => show(el("p", {}, say("page.referee_says", { verdict: check.message })), proofOf(check)),
      (problem) => show(errorNote(problem.message)),
    );
  }

  function ballot(dispute, seat) {
    const name = dispute.name ?? say("page.an_answer");
    const ayes = Object.values(dispute.votes).filter(Boolean).length;
    const status = [
      say("page.needs_votes", { player: dispute.player, count: dispute.needed, ayes }),
      !dispute.binding && say("page.not_binding"),
      seat === dispute.player && say("page.your_answer"),
    ];
    return [
      el("h2", {}, say(dispute.kind === "fame" ? "page.is_famous" : "page.does_fit", { name })),
      el("p", { class: "hint", role: "status" }, status.filter(Boolean).join(" ")),
      warning(dispute.at_stake),
      dispute.voters.map((voter) => voterRow(voter, dispute.votes[voter], session.isReferee || seat === voter)),
      session.isReferee && button(say("page.close_vote"), () => session.closeDispute()),
    ];
  }

  function voterRow(voter, vote, mayVote) {
    const word = (accept) => say(accept ? "page.yes" : "page.no");
    const option = (accept, symbol) =>
      button(word(accept), () => session.vote(voter, accept), {
        look: vote === accept ? symbol : "",
        symbol,
        key: `${symbol} ${voter}`,
        "aria-pressed": vote === accept,
      });
    const cast = vote === undefined ? say("page.not_voted") : [icon(vote ? "yes" : "no"), ` ${word(vote)}`];
    return el(
      "div",
      { class: "voter", role: "group", "aria-label": say("page.vote_of", { voter }) },
      el("strong", {}, voter),
      mayVote
        ? el("div", { class: "row" }, option(true, "yes"), option(false, "no"))
        : el("span", { class: "hint" }, cast),
    );
  }

  return { element, draw };
}

function warning(text) {
  return text && el("p", { class: "notice" }, text);
}
