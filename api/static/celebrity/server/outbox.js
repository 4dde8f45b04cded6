// Writes on their way to the server. Each is stored with its idempotency key before it is first sent, and repeated
// until it is answered, so a reload or a lost connection neither drops nor doubles it.

import { newKey, Problem } from "../../shared/http.js";
import { recall, remember } from "../../shared/storage.js";
import { insist } from "./connection.js";

export class Outbox {
  #name;
  #token;
  #settle;
  #onchange;
  #sending = null;
  #stopped = false;

  /** `settle(write, { data } | { problem })` hears of each answer, and the next write waits for it. */
  constructor(name, token, { settle, onchange }) {
    this.#name = name;
    this.#token = token;
    this.#settle = settle;
    this.#onchange = onchange;
  }

  get writes() {
    return recall(this.#name, []);
  }

  /** `write` is `{ path, body }` with any notes of the caller's. One that repeats the last in line is a double tap. */
  add(write) {
    const last = this.writes.at(-1);
    if (last?.path === write.path && JSON.stringify(last.body) === JSON.stringify(write.body)) return;
    this.#store([...this.writes, { ...write, key: newKey() }]);
  }

  /** Puts another write in its place in line, without waiting for the reply to the first. */
  swap(key, write) {
    this.#store(this.writes.map((waiting) => (waiting.key === key ? { ...write, key: newKey() } : waiting)));
  }

  /** Sends the first in line, which an earlier load of the page or another tab may have left there. */
  async flush() {
    const [write] = this.writes;
    if (this.#stopped || !write || write.key === this.#sending) return;
    const { path, body, key } = write;
    const isWanted = () => !this.#stopped && this.writes.some((waiting) => waiting.key === key);
    this.#sending = key;
    const outcome = await insist(path, { body, key, token: this.#token }, isWanted).catch(asOutcome);
    if (isWanted()) await this.#settle(write, outcome);
    if (!this.#stopped) this.#store(this.writes.filter((waiting) => waiting.key !== key));
  }

  /** What waits stays stored. */
  stop() {
    this.#stopped = true;
  }

  discard() {
    this.#store([]);
  }

  #store(writes) {
    remember(this.#name, writes.length ? writes : null);
    this.flush();
    this.#onchange();
  }
}

function asOutcome(error) {
  if (error instanceof Problem) return { problem: error };
  throw error;
}
