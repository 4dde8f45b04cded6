// Whether the server answers, and what it says about its own sources.

import { Problem, request, Unreachable } from "../../shared/http.js";

const HEALTH_EVERY_MS = 10_000;
const RETRY_EVERY_MS = 1500;

export const connection = Object.assign(new EventTarget(), { lost: false, health: null });

let serverAheadSeconds = 0;

/** A phone's own clock may be minutes off. */
export function serverSeconds() {
  return Date.now() / 1000 + serverAheadSeconds;
}

/** A `request` that also notes whether the server was there, and its time. */
export async function call(path, options) {
  try {
    const reply = await request(path, options);
    const time = reply.headers.get("X-Server-Time");
    if (time) serverAheadSeconds = Number(time) - Date.now() / 1000;
    update({ lost: false });
    return reply;
  } catch (error) {
    // A write may time out on a busy server. The reads that go on beside it tell whether that is there.
    const isSlowWrite = options?.body && error.cause?.name === "AbortError";
    if (!isSlowWrite) update({ lost: error instanceof Unreachable });
    throw error;
  }
}

/** Repeats a call until the server answers. Only for reads, and for writes with an idempotency key. */
export async function insist(path, options, isWanted = () => true) {
  while (isWanted()) {
    try {
      return await call(path, options);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await nextChance(RETRY_EVERY_MS);
    }
  }
  return null;
}

/** Waits, but no longer than until the screen is unlocked or the network is back. */
export function nextChance(milliseconds) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const wake = () => {
      if (document.hidden) return;
      waiting.abort();
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    document.addEventListener("visibilitychange", wake, { signal: waiting.signal });
    addEventListener("online", wake, { signal: waiting.signal });
  });
}

export async function watchHealth() {
  for (;;) {
    try {
      update({ health: (await insist("/health")).data });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    await nextChance(HEALTH_EVERY_MS);
  }
}

function update(news) {
  Object.assign(connection, news);
  connection.dispatchEvent(new Event("change"));
}
