// Setting a game up. The choices are kept for the next game.

import { el, fill } from "../../shared/dom.js";
import { newKey } from "../../shared/http.js";
import { button, choice, errorNote, form, iconButton, textField } from "../parts/controls.js";
import { call } from "../server/connection.js";
import { recall, remember } from "../storage.js";

const DEFAULTS = { players: [], starter: null, decks: 4, printed: false, seconds: 60, fictional: false };
const CHOICES = {
  decks: { legend: "Decks", values: [4, 3], labels: ["All four", "No countries"] },
  printed: { legend: "Cards", values: [false, true], labels: ["On this phone", "Printed box"] },
  seconds: { legend: "Clock", values: [30, 60, 120, null], labels: ["30 s", "1 min", "2 min", "Off"] },
};

export function createSetup(begin) {
  const plan = { ...DEFAULTS, ...recall("setup") };
  const seats = el("div", { class: "seats", role: "radiogroup", "aria-label": "Who starts" });
  const error = el("div");
  const field = textField({ "aria-label": "Player's name", placeholder: "Add a player", enterkeyhint: "enter" });
  let key = newKey();

  function change(news) {
    Object.assign(plan, news);
    if (!plan.players.includes(plan.starter)) plan.starter = plan.players[0] ?? null;
    remember("setup", plan);
    key = newKey();
    fill(error);
  }

  function setPlayers(players) {
    change({ players });
    fill(seats, players.map(seat));
  }

  function addTyped() {
    const name = field.value.trim();
    if (plan.players.includes(name)) {
      fill(error, errorNote(`${name} is already playing. Give each player a name of their own.`));
      return false;
    }
    if (name) setPlayers([...plan.players, name]);
    field.value = "";
    return true;
  }

  function seat(name) {
    const radio = {
      type: "radio",
      name: "starter",
      checked: name === plan.starter,
      onchange: () => change({ starter: name }),
    };
    const remove = () => setPlayers(plan.players.filter((player) => player !== name));
    const label = [el("strong", {}, name), el("span", { class: "tag", "aria-hidden": true }, "starts")];
    return el("div", { class: "seat" }, choice(label, radio), iconButton("no", `Remove ${name}`, remove));
  }

  function segments([option, { legend, values, labels }]) {
    const radio = (value) => ({
      type: "radio",
      name: option,
      checked: plan[option] === value,
      onchange: () => change({ [option]: value }),
    });
    const buttons = values.map((value, index) => el("label", {}, el("input", radio(value)), labels[index]));
    return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "segments" }, buttons));
  }

  async function start() {
    if (!addTyped()) return;
    const { players, starter, ...options } = plan;
    if (players.length === 0) {
      fill(error, errorNote("Add the players first."));
      return field.focus();
    }
    const first = players.indexOf(starter);
    const body = { ...options, players: [...players.slice(first), ...players.slice(0, first)] };
    try {
      const { data } = await call("/games", { body, key });
      if (screen.parentNode) begin({ id: data.id, token: data.token });
    } catch (problem) {
      fill(error, errorNote(problem.message));
      error.scrollIntoView({ block: "center" });
    }
  }

  const onFictional = (event) => change({ fictional: event.target.checked });
  const screen = el(
    "div",
    { class: "stack setup" },
    el("h2", { class: "prompt" }, "Who is playing?"),
    form({ class: "field-row" }, addTyped, field, el("button", { class: "button" }, "Add")),
    error,
    seats,
    el("p", { class: "hint" }, "Add them in seat order. Whoever last sang or got an autograph starts."),
    Object.entries(CHOICES).map(segments),
    choice("Fictional characters count", { type: "checkbox", checked: plan.fictional, onchange: onFictional }),
    button("Start the game", start, { look: "primary big", symbol: "play" }),
  );
  fill(seats, plan.players.map(seat));
  return screen;
}
