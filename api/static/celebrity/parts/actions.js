// What this phone can do about an answer. The answer's `can_` fields say what the rules allow.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { button, form, textField } from "./controls.js";
import { askToDispute } from "./dispute.js";
import { showProof } from "./proof.js";
import { openSheet } from "./sheet.js";
import { describe, whoWasMeant } from "./wording.js";

/** In a `row` only the table's decision gets full buttons. `onact` is called when something has been sent. */
export function actionsFor(session, answer, { row = false, onact = () => {} } = {}) {
  const { id, standing, candidates, check } = answer;
  if (session.isDeciding(answer)) return { buttons: el("p", { class: "hint" }, say("page.on_its_way")) };

  const look = row ? "quiet" : "";
  const action = (code, act, options = { look }) => button(say(code), act, { key: `${code} ${id}`, ...options });
  const decide = (type) => () => {
    session.decide(type, id);
    onact();
  };
  const meant = (said, label) => {
    session.enter({ ...said, instead_of: id }, label);
    onact();
  };
  const { isReferee } = session;
  const hasPlayers = session.state.players.length > 0;
  const isOpen = standing === "undecided";
  // Where there are candidates, the table accepts by choosing one.
  const isQuestion = candidates.length > 0;
  const mayAward = isReferee && answer.can_award && !isQuestion;
  const mayRefuse = isReferee && answer.can_refuse;
  const mayReplace = isReferee && answer.can_replace;
  return {
    choices: isOpen && isQuestion && mayReplace && choices(candidates, meant),
    buttons: [
      isOpen && mayAward && action("page.accept", decide("award"), { look: "yes", symbol: "yes" }),
      isOpen && mayRefuse && action("page.refuse", decide("refuse"), { look: "no", symbol: "no" }),
      // With no players there is nobody to vote, so the referee enters what the table decided.
      !hasPlayers && !isOpen && mayAward && action("page.accept_anyway", decide("award")),
      !hasPlayers && answer.accepted && mayRefuse && action("page.take_back", decide("refuse")),
      hasPlayers &&
        answer.can_dispute &&
        !isQuestion &&
        action("page.dispute", () => askToDispute(session, answer, onact)),
      check?.person && Object.keys(check.cards).length > 0 && action("page.proof", () => showProof(check)),
    ],
    somebodyElse:
      mayReplace && check && action("page.somebody_else", () => askWhoWasMeant(answer, meant), { look: "quiet" }),
  };
}

/** Accept and Refuse for an entry that still waits. */
export function entryButtons(session, write) {
  if (write.body.table_says || !write.body.entry_key) return null;
  const word = (code, says, look) =>
    button(say(code), () => session.decideEntry(write, says), { look, symbol: look, key: `${says} ${write.key}` });
  return [word("page.accept", "accept", "yes"), word("page.refuse", "refuse", "no")];
}

function choices(people, meant) {
  const option = (person) =>
    button(
      [person.name, el("span", { class: "hint" }, describe(person))],
      () => meant({ person: person.id }, person.name),
      {
        look: "candidate",
        key: person.id,
      },
    );
  return el("div", { class: "candidates", role: "group", "aria-label": say("page.who_was_meant") }, people.map(option));
}

function askWhoWasMeant(answer, meant) {
  const sheet = openSheet(say("page.who_was_meant"));
  const choose = (said, label) => sheet.closing(() => meant(said, label))();
  const field = textField({
    "aria-label": say("page.fuller_name"),
    placeholder: say("page.fuller_name"),
    enterkeyhint: "go",
  });
  const submit = () => field.value.trim() && choose({ name: field.value.trim() });
  const { others } = answer.check;
  sheet.show(
    el("p", { class: "hint" }, say("page.takes_the_place", { name: whoWasMeant(answer) })),
    answer.at_stake && el("p", { class: "notice" }, answer.at_stake),
    others.length > 0 && choices(others, choose),
    form({ class: "field-row" }, submit, field, el("button", { class: "button primary" }, say("page.check"))),
  );
}
