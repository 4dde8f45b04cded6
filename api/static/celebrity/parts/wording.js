// Turning the server's data into words.

const LIST = new Intl.ListFormat("en-GB");

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names) {
  return LIST.format(names);
}

/** What tells a person from their namesakes: a description and life years. */
export function describe({ description, born, died }) {
  const year = (number) => (number < 0 ? `${-number} BC` : `${number}`);
  const years =
    born && died ? `${year(born)}–${year(died)}` : born ? `born ${year(born)}` : died && `died ${year(died)}`;
  const saysYears = description?.includes(Math.abs(born ?? died));
  return [description, !saysYears && years].filter(Boolean).join(" · ");
}

export function whoWasMeant({ check, name }) {
  return check.person?.name ?? (name ? `“${name}”` : "An answer");
}

/** How an answer stands now, which the table may have changed since the referee's verdict. */
export function standing({ check, accepted }, refused = false) {
  const byTheTable = (verdict, sentence) => ({ verdict, sentence, provisional: false });
  if (accepted && check.verdict !== "yes") return byTheTable("yes", "The table accepted this answer.");
  if (refused && !accepted) return byTheTable("no", "The table refused this answer.");
  if (!accepted && check.verdict === "yes") return byTheTable("no", "This answer was taken back.");
  return { verdict: check.verdict, sentence: check.message, provisional: check.provisional };
}
