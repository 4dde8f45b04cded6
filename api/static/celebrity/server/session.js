// One game as this phone follows it: its newest state, and the writes that the phone makes to it.

import { newKey, Problem } from "../../shared/http.js";
import { recall, remember } from "../storage.js";
import { insist, nextChance } from "./connection.js";
import { Outbox } from "./outbox.js";

const POLL_EVERY_MS = 1500;
const TOO_LATE = "Too late: the cards changed before that reached the server.";

/** Fires `change` when there is something new to draw, `bounce` with a name that was not checked, and `close`. */
export class Session extends EventTarget {
  state = null;
  error = null;
  /** The server no longer knows this game or token. */
  gone = false;
  #name;
  #outbox;
  #etag = null;
  #readError;
  #closed = false;

  /** `name` is where the game is stored, as `{ id, token }` and this phone's notes on it. */
  constructor(name) {
    super();
    this.#name = name;
    ({ id: this.id, token: this.token } = this.notes);
    const hooks = { settle: (write, outcome) => this.#settle(write, outcome), onchange: () => this.#changed() };
    this.#outbox = new Outbox(`outbox/${this.id}`, this.token, hooks);
  }

  get notes() {
    return recall(this.#name, {});
  }

  note(news) {
    remember(this.#name, { ...this.notes, ...news });
    this.#changed();
  }

  get waiting() {
    return this.#outbox.writes;
  }

  /** The oldest answer that still waits for its verdict. */
  get lookUp() {
    return this.waiting.find((write) => write.path === "/check" && !write.refused);
  }

  async follow() {
    while (!this.#closed && !this.gone) {
      await this.refresh();
      await nextChance(POLL_EVERY_MS);
    }
  }

  close() {
    this.#outbox.replaceAll([]);
    this.#closed = true;
    this.dispatchEvent(new Event("close"));
  }

  async refresh() {
    try {
      const reply = await insist(`/games/${this.id}`, { token: this.token, etag: this.#etag }, () => !this.#closed);
      if (this.error === this.#readError) this.error = null;
      if (reply?.data) {
        this.#etag = reply.headers.get("ETag");
        this.#take(reply.data);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.gone = [401, 403, 404].includes(error.status);
      this.#readError = error.message;
      this.error = error.message;
    }
    this.#changed();
  }

  async read(path) {
    return (await insist(path, { token: this.token })).data;
  }

  /** `said` is a check's name or person, with its player or cards. `label` is what to show meanwhile. */
  check(said, label = said.name) {
    this.#write("/check", { ...said, game: this.id, quest: this.state?.quest }, { label });
  }

  /** A `quiet` move is one that nobody asked for, so nobody is told if it is refused. */
  move(type, fields = {}, { quiet = false } = {}) {
    this.#write(this.#movesPath, { type, ...fields, quest: this.state?.quest }, { quiet });
  }

  dispute(answer, kind) {
    this.#write("/disputes", { game: this.id, answer, kind });
  }

  vote(player, accept) {
    this.#write(`/disputes/${this.state.dispute.id}/votes`, { player, accept }, { quietIfLate: true });
  }

  closeDispute() {
    this.#write(`/disputes/${this.state.dispute.id}/close`, {}, { quietIfLate: true });
  }

  /** Awards the answer that is being looked up. If its own `yes` gets there first, the award is late and harmless. */
  acceptAtOnce({ key, body: { game, cards, ...said } }) {
    const award = { path: this.#movesPath, body: { type: "award", ...said }, key: newKey(), quietIfLate: true };
    this.#outbox.replaceAll(this.waiting.map((write) => (write.key === key ? award : write)));
  }

  /** A request cannot be called back, so its reply is awaited and overruled. */
  refuseAtOnce({ key }) {
    this.#outbox.replaceAll(this.waiting.map((write) => (write.key === key ? { ...write, refused: true } : write)));
  }

  get #movesPath() {
    return `/games/${this.id}/moves`;
  }

  #write(path, body, notes = {}) {
    if (!notes.quiet) this.error = null;
    this.#outbox.add({ path, body, ...notes });
  }

  async #settle(write, { data, problem }) {
    if (problem) return this.#report(write, problem);
    if (write.refused) return this.#overrule(write, data);
    this.#take(data.state ?? data);
    if (write.undoes !== undefined) this.#carryOver(write.undoes, data.quest);
  }

  async #report(write, problem) {
    await this.refresh();
    const isLate = problem.status === 409;
    if (write.quiet || write.refused || (isLate && write.quietIfLate)) return;
    const cardsChanged = isLate && write.body.quest < this.state?.quest;
    this.error = cardsChanged ? TOO_LATE : problem.message;
    if (write.body.name && !cardsChanged) this.dispatchEvent(new CustomEvent("bounce", { detail: write.body.name }));
  }

  #overrule(write, { answer, verdict, state }) {
    remember(this.#name, { ...this.notes, refused: answer });
    if (verdict !== "yes") return this.#take(state);
    const body = { type: "undo", quest: state.quest };
    const undo = { path: this.#movesPath, body, key: newKey(), undoes: write.body.quest };
    this.#outbox.replaceAll(this.waiting.map((waiting) => (waiting.key === write.key ? undo : waiting)));
  }

  /** The undo brought the same cards back under a new quest, so what waits behind it is meant for that one. */
  #carryOver(from, to) {
    const moved = (write) => ({ ...write, body: { ...write.body, quest: to } });
    this.#outbox.replaceAll(this.waiting.map((write) => (write.body.quest === from ? moved(write) : write)));
  }

  /** Replies overtake each other, and a repeated write gets its first reply again. */
  #take(state) {
    if (!this.state || state.version > this.state.version) this.state = state;
  }

  #changed() {
    // Later, so that a listener may itself write without being called again halfway.
    queueMicrotask(() => this.#closed || this.dispatchEvent(new Event("change")));
  }
}
