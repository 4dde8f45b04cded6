// Turning the server's data into words.

import { el } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

/** What tells a person from their namesakes. A missing year of death says nothing about being alive. */
export function describe({ description, born, died }) {
  const year = (number) => (number < 0 ? say("page.year_bce", { year: -number }) : `${number}`);
  const years =
    born && died
      ? `${year(born)}–${year(died)}`
      : born
        ? say("page.year_of_birth", { year: year(born) })
        : died && say("page.year_of_death", { year: year(died) });
  const saysYears = description?.includes(Math.abs(born ?? died));
  return [description, years && !saysYears && [description && ", ", el("span", { class: "years" }, years)]];
}

export function quoted(text) {
  return say("page.quoted", { text });
}

export function whoWasMeant({ person, name }) {
  return person?.name ?? (name ? quoted(name) : say("page.an_answer"));
}

export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}
