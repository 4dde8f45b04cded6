// Setting a game up. The choices are kept for the next game.

import { el, fill } from "../../shared/dom.js";
import { isGone, newKey } from "../../shared/http.js";
import { recall, remember } from "../../shared/storage.js";
import { language, say } from "../../shared/words.js";
import { button, choice, errorNote, form, iconButton, textField } from "../parts/controls.js";
import { call } from "../server/connection.js";
import { startGame } from "../server/house.js";

const DEFAULTS = { players: [], starter: null, decks: 4, printed: false, seconds: 60, fictional: false };
const CHOICES = {
  decks: { legend: "page.decks", values: [4, 3], labels: ["page.all_four", "page.no_countries"] },
  printed: { legend: "page.cards", values: [false, true], labels: ["page.on_this_phone", "page.printed_box"] },
  seconds: {
    legend: "page.clock",
    values: [30, 60, 120, null],
    labels: ["page.half_a_minute", "page.one_minute", "page.two_minutes", "page.no_clock"],
  },
};

export function createSetup(begin) {
  const plan = { ...DEFAULTS, ...recall("setup") };
  const seats = el("div", { class: "seats", role: "radiogroup", "aria-label": say("page.who_starts") });
  const error = el("div");
  const field = textField({
    "aria-label": say("page.players_name"),
    placeholder: say("page.add_player"),
    enterkeyhint: "enter",
  });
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
      fill(error, errorNote(say("page.already_playing", { name })));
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
    const label = [el("strong", {}, name), el("span", { class: "tag", "aria-hidden": true }, say("page.starts"))];
    return el("div", { class: "seat" }, choice(label, radio), iconButton("no", say("page.remove", { name }), remove));
  }

  function segments([option, { legend, values, labels }]) {
    const radio = (value) => ({
      type: "radio",
      name: option,
      checked: plan[option] === value,
      onchange: () => change({ [option]: value }),
    });
    const buttons = values.map((value, index) => el("label", {}, el("input", radio(value)), say(labels[index])));
    return el("fieldset", {}, el("legend", {}, say(legend)), el("div", { class: "segments" }, buttons));
  }

  async function start() {
    if (!addTyped()) return;
    const { players, starter, ...options } = plan;
    if (players.length === 0) {
      fill(error, errorNote(say("page.add_players_first")));
      return field.focus();
    }
    const first = players.indexOf(starter);
    const body = { ...options, language, players: [...players.slice(first), ...players.slice(0, first)] };
    try {
      const { data } = await create(body, key);
      remember("finished", null);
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
    el("h2", { class: "prompt" }, say("page.who_is_playing")),
    form({ class: "field-row" }, addTyped, field, el("button", { class: "button" }, say("page.add"))),
    error,
    seats,
    el("p", { class: "hint" }, say("page.seat_order")),
    Object.entries(CHOICES).map(segments),
    choice(say("page.fictional_count"), { type: "checkbox", checked: plan.fictional, onchange: onFictional }),
    button(say("page.start_game"), start, { look: "primary big", symbol: "play" }),
  );
  fill(seats, plan.players.map(seat));
  return screen;
}

/** As the rematch of the game that this phone finished last, so that the other phones follow, if that still exists. */
async function create(body, key) {
  const finished = recall("finished");
  try {
    return await startGame(call, { ...body, rematch_of: finished }, key);
  } catch (problem) {
    if (!finished || !isGone(problem)) throw problem;
    return startGame(call, body, key);
  }
}
