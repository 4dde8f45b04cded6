// The set-up screen.

import { el } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { say } from "../shared/words.js";
import { choices, toggle } from "./controls.js";
import { ReplyBox } from "./reply-box.js";

const STORED = "picture-perfect/set-up";

const form = document.getElementById("set-up-form");
const plan = new ReplyBox(document.getElementById("plan"), "setup", planView);
let asked;

export function startSetUp() {
  const { players, mixed, guests } = form.elements;
  const { fields, drawn } = recall(STORED, {});
  if (fields) [players.value, mixed.checked, guests.value] = [fields.players, fields.mixed, fields.guests];
  if (drawn) ask(drawn);
  form.oninput = () => keep({ fields: { players: players.value, mixed: mixed.checked, guests: guests.value } });
  form.onsubmit = async (event) => {
    event.preventDefault();
    await ask({ players: Number(players.value), mixed: mixed.checked, guests: names(guests.value) });
    plan.element.scrollIntoView({ block: "nearest" });
  };
}

function keep(news) {
  remember(STORED, { ...recall(STORED), ...news });
}

function ask(body) {
  asked = body;
  return plan.ask(body);
}

/** One name on each line, or all on one line with commas between them. */
function names(text) {
  const listed = text.split(text.trim().includes("\n") ? "\n" : /[,;]/).map((name) => name.trim().replace(/[,;]$/, ""));
  return listed.some(Boolean) ? listed.filter(Boolean) : undefined;
}

function planView({ remove, steps, seed, pictured_choices: counts }) {
  // With its seed, the same question gives the same draw after a reload.
  keep({ drawn: { ...asked, seed } });
  const question = say("picture_page.how_many");
  const answer = (pictured) =>
    toggle(`${pictured}`, pictured === asked.pictured, () => ask({ ...asked, seed, pictured }), pictured);
  return [
    el("h3", {}, say("picture_page.sitting_out")),
    el(
      "ul",
      { class: "plain-list envelopes" },
      remove.map((name) => el("li", {}, name)),
    ),
    counts.length > 0 && [el("p", {}, question), choices(question, counts.map(answer))],
    el(
      "ol",
      { class: "panel steps" },
      steps.map((step) => el("li", {}, step)),
    ),
  ];
}
