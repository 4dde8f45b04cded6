// One game as this phone follows it: its newest state, and the writes that the phone makes to it.
// A name that is entered is always in one place: `entries` while it waits, then the state's answers or `turnedAway`.

import { newKey, Problem } from "../../shared/http.js";
import { recall, remember } from "../../shared/storage.js";
import { inLanguage, language, say } from "../../shared/words.js";
import { insist, nextChance } from "./connection.js";
import { Outbox } from "./outbox.js";

const POLL_EVERY_MS = 1500;
const TURNED_AWAY_KEPT = 30;

/** Fires `change` when there is something new to draw, `bounce` with a name that was not checked, and `close`. */
export class Session extends EventTarget {
  state = null;
  /** The server no longer knows this game or token. */
  gone = false;
  #name;
  #outbox;
  #etag = null;
  #readError = null;
  #writeError = null;
  #closed = false;

  /** `name` is where the game is stored, as `{ id, token }` and this phone's notes on it. */
  constructor(name) {
    super();
    this.#name = name;
    ({ id: this.id, token: this.token } = recall(name));
    const hooks = { settle: (write, outcome) => this.#settle(write, outcome), onchange: () => this.#changed() };
    this.#outbox = new Outbox(`outbox/${this.id}`, this.token, hooks);
    this.#outbox.flush();
  }

  /** False once another tab has left this game. */
  get isStored() {
    return recall(this.#name)?.id === this.id;
  }

  get notes() {
    return this.isStored ? recall(this.#name) : {};
  }

  note(news) {
    if (this.isStored) remember(this.#name, { ...this.notes, ...news });
    this.#changed();
  }

  get isReferee() {
    const { seat, unseated } = this.notes;
    return !seat && !unseated;
  }

  /** What went wrong, for as long as the game is where it was then. */
  get error() {
    return this.#readError ?? (this.#writeError?.at === this.#moment ? this.#writeError.message : null);
  }

  get waiting() {
    return this.#outbox.writes;
  }

  /** The latest answers that the server has, newest first. */
  get answers() {
    return this.state?.last_answer ? [this.state.last_answer, ...this.state.earlier_answers] : [];
  }

  /** The writes of entered names that wait for the server, oldest first. */
  get entries() {
    return this.waiting.filter(({ path, body }) => path === "/check" && !this.#isHeard(body.entry_key));
  }

  /** Entered names that the server did not take, newest first, each with its `reason`. */
  get turnedAway() {
    return (this.notes.turnedAway ?? []).filter(({ key }) => !this.#isHeard(key));
  }

  /** Whether the table's word on this answer is still on its way. */
  isDeciding({ id, entry_key: key }) {
    return this.waiting.some(
      ({ body }) => body.answer === id || body.instead_of === id || (body.table_says && body.entry_key === key),
    );
  }

  async follow() {
    while (!this.#closed && !this.gone) {
      await this.refresh();
      await nextChance(POLL_EVERY_MS);
    }
  }

  /** Stops following. What waits stays stored, unless the phone `forgets` the game. */
  close({ forgets = false } = {}) {
    this.#outbox.stop();
    if (forgets) this.#outbox.discard();
    this.#closed = true;
    this.dispatchEvent(new Event("close"));
  }

  async refresh() {
    try {
      const options = { token: this.token, etag: this.#etag };
      const reply = await insist(inLanguage(`/games/${this.id}`), options, () => !this.#closed);
      this.#readError = null;
      if (reply?.data) {
        this.#etag = reply.headers.get("ETag");
        this.#take(reply.data);
        this.#sendStoredRefusal();
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.gone = [401, 403, 404].includes(error.status);
      this.#readError = error.message;
    }
    this.#outbox.flush();
    this.#changed();
  }

  async read(path, query) {
    return (await insist(inLanguage(path, query), { token: this.token })).data;
  }

  /** `said` is a check's name or person, with its player, its cards or `instead_of`. `label` is shown meanwhile. */
  enter(said, label = said.name) {
    this.note({ turnedAway: this.turnedAway.map((entry) => ({ ...entry, seen: true })) });
    const quest = said.instead_of ? undefined : this.state?.quest;
    this.#write("/check", { ...said, game: this.id, quest, entry_key: newKey() }, { label });
  }

  /** The table accepts or refuses a waiting entry. The server makes one answer of both requests. */
  decideEntry(write, word) {
    this.#outbox.swap(write.key, { ...write, body: { ...write.body, table_says: word } });
  }

  /** `type` is award or refuse. It names no quest, since an answer keeps its place when the cards change. */
  decide(type, answer) {
    this.#write(this.#movesPath, { type, answer });
  }

  /** A `quiet` move is one that nobody asked for, so nobody is told if it is refused. */
  move(type, fields = {}, { quiet = false } = {}) {
    this.#write(this.#movesPath, { type, quest: this.state?.quest, ...fields }, { quiet });
  }

  dispute(answer, kind) {
    this.#write("/disputes", { game: this.id, answer, kind });
  }

  vote(player, accept) {
    this.#write(`/disputes/${this.state.dispute.id}/votes`, { player, accept });
  }

  closeDispute() {
    this.#write(`/disputes/${this.state.dispute.id}/close`, {});
  }

  get #movesPath() {
    return `/games/${this.id}/moves`;
  }

  get #moment() {
    return [this.state?.quest, this.state?.dispute?.id, this.state?.last_answer?.id].join();
  }

  #isHeard(key) {
    return this.answers.some((answer) => answer.entry_key === key);
  }

  #write(path, body, notes = {}) {
    if (!notes.quiet) this.#writeError = null;
    this.#outbox.add({ path, body: { ...body, language }, ...notes });
  }

  async #settle(write, { data, problem }) {
    if (problem) return this.#report(write, problem);
    if (write.body.language === language) this.#take(data.state ?? data);
    else await this.refresh();
    // Release 1.0 stored the table's refusal beside the write.
    if (write.refused) this.decide("refuse", data.answer);
  }

  async #report({ path, body, key, label, quiet }, problem) {
    await this.refresh();
    if (this.#closed || quiet) return;
    const cardsChanged = problem.status === 409 && body.quest < this.state?.quest && !this.state.dispute;
    const message = cardsChanged ? say("page.too_late") : problem.message;
    if (path !== "/check" || this.#isHeard(body.entry_key)) {
      this.#writeError = { message, at: this.#moment };
      return;
    }
    const entry = { key: body.entry_key ?? key, label, player: body.player, reason: message, quest: this.state?.quest };
    const others = this.turnedAway.filter((other) => other.key !== entry.key);
    this.note({ turnedAway: [entry, ...others].slice(0, TURNED_AWAY_KEPT) });
    if (body.name && !cardsChanged) this.dispatchEvent(new CustomEvent("bounce", { detail: body.name }));
  }

  /** Release 1.0 kept the refusal of an unsure answer on the phone alone. */
  #sendStoredRefusal() {
    const { refused } = this.notes;
    if (!refused) return;
    this.note({ refused: undefined });
    if (this.answers.some(({ id, standing }) => id === refused && standing === "undecided"))
      this.decide("refuse", refused);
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
