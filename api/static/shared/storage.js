// What this phone remembers across reloads. Other tabs write here too, so every read asks the store itself.
// Without usable storage a page still works, until it is closed.

const FORMAT = 1;
const PREFIX = "celebrity-referee/";

const unsaved = new Map();
const fromNewerVersion = new Set();

export function recall(name, fallback = null) {
  return (unsaved.has(name) ? unsaved.get(name) : read(name)) ?? fallback;
}

export function remember(name, value) {
  read(name);
  unsaved.set(name, value);
  if (fromNewerVersion.has(name)) return;
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(name);
  } catch {
    // Private browsing or a full store.
  }
}

/** Calls `listener` when another tab may have changed what is stored under `name`. */
export function watch(name, listener) {
  addEventListener("storage", (event) => [null, PREFIX + name].includes(event.key) && listener());
  // A tab that was frozen in the background has heard nothing.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

export function holdsNewerData() {
  return fromNewerVersion.size > 0;
}

function read(name) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + name));
    if (stored?.format > FORMAT) fromNewerVersion.add(name);
    return stored?.format === FORMAT ? stored.value : null;
  } catch {
    return null;
  }
}
