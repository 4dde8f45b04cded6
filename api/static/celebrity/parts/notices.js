// Saying that the server is lost, offline or slowed.

import { el } from "../../shared/dom.js";
import { connection } from "../server/connection.js";
import { holdsNewerData } from "../storage.js";
import { region } from "./region.js";

const LOST = "Lost the server. What you enter is kept, and sent when it is back.";
const NEWER = "This phone holds data from a newer version of the page. It is kept, but new games are not saved.";
const OFFLINE = ["The server is offline.", "It judges from its own pack, so more answers go to the table."];
const SLOWED = [
  "Look-ups are slowed.",
  "Without a contact, Wikimedia allows about two new names a minute. Start the server with --contact and your e-mail.",
];

export function showNotices(alarmPlace, notePlace) {
  const [alarm, note] = [region(), region()];
  alarmPlace.append(alarm);
  notePlace.append(note);
  connection.addEventListener("change", () => {
    const warning = connection.lost ? LOST : holdsNewerData() && NEWER;
    alarm.draw(warning, () => warning && el("p", { class: "notice error" }, warning));
    const words = aboutSources(connection.health);
    note.draw(words, () => words && el("p", { class: "server-note" }, el("strong", {}, words[0]), ` ${words[1]}`));
  });
}

function aboutSources(health) {
  if (!health) return null;
  return health.offline ? OFFLINE : !health.contact && SLOWED;
}
