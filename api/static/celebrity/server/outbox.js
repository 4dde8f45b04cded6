// Writes on their way to the server. Each is stored with its idempotency key before it is first sent, and repeated
// until it is answered, so a reload or a lost connection neither drops nor doubles it.

import { newKey, Problem } from "../../shared/http.js";
import { recall, remember } from "../storage.js";
import { insist } from "./connection.js";

export class Outbox {
  #name;
  #token;
  #settle;
  #onchange;
  #sending = null;

  /** `settle(write, { data } | { problem })` hears of each answer, and the next write waits for it. */
  constructor(name, token, { settle, onchange }) {
    this.#name = name;
    this.#token = token;
    this.#settle = settle;
    this.#onchange = onchange;
    this.#sendNext();
  }

  get writes() {
    return recall(this.#name, []);
  }

  /** `write` is `{ path, body }` with any notes of the caller's. One that repeats the last in line is a double tap. */
  add(write) {
    const last = this.writes.at(-1);
    if (last?.path === write.path && JSON.stringify(last.body) === JSON.stringify(write.body) && !last.refused) return;
    this.replaceAll([...this.writes, { ...write, key: newKey() }]);
  }

  /** A write that was sent may be dropped, but its path and body must not change under its key. */
  replaceAll(writes) {
    remember(this.#name, writes.length ? writes : null);
    if (this.#sending && !this.#find(this.#sending)) this.#sending = null;
    this.#sendNext();
    this.#onchange();
  }

  #find(key) {
    return this.writes.find((write) => write.key === key);
  }

  async #sendNext() {
    if (this.#sending || !this.writes.length) return;
    const { path, body, key } = this.writes[0];
    this.#sending = key;
    const outcome = await insist(path, { body, key, token: this.#token }, () => this.#find(key)).catch(asOutcome);
    if (!this.#find(key)) return;
    await this.#settle(this.#find(key), outcome);
    this.replaceAll(this.writes.filter((write) => write.key !== key));
  }
}

function asOutcome(error) {
  if (error instanceof Problem) return { problem: error };
  throw error;
}
