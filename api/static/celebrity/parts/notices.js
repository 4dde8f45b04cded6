// Saying that the server is lost, offline or slowed.

import { el } from "../../shared/dom.js";
import { holdsNewerData } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { connection } from "../server/connection.js";
import { region } from "./region.js";

const OFFLINE = ["page.from_the_pack", "page.from_the_pack_hint"];
const SLOWED = ["page.slowed", "page.slowed_hint"];

export function showNotices(alarmPlace, notePlace) {
  const [alarm, note] = [region(), region()];
  alarmPlace.append(alarm);
  notePlace.append(note);
  connection.addEventListener("change", () => {
    const warning = connection.lost ? "page.lost" : holdsNewerData() && "page.newer_data";
    alarm.draw(warning, () => warning && el("p", { class: "notice error" }, say(warning)));
    const words = aboutSources(connection.health)?.map((code) => say(code));
    note.draw(words, () => words && el("p", { class: "server-note" }, el("strong", {}, words[0]), ` ${words[1]}`));
  });
}

function aboutSources(health) {
  if (health?.offline) return OFFLINE;
  return health && !health.contact ? SLOWED : null;
}
