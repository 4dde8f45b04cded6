// What this phone remembers across reloads. Without usable storage the page still works, until it is closed.

const FORMAT = 1;
const PREFIX = "celebrity-referee/";

const inMemory = new Map();
const fromNewerVersion = new Set();

export function recall(name, fallback = null) {
  if (!inMemory.has(name)) inMemory.set(name, read(name));
  return inMemory.get(name) ?? fallback;
}

export function remember(name, value) {
  recall(name);
  inMemory.set(name, value);
  if (fromNewerVersion.has(name)) return;
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
  } catch {
    // Private browsing or a full store.
  }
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
