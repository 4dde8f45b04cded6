// The page's real session and outbox, on a network whose every write waits until the test lets it through.

async (game) => {
  const { Session } = await import("/static/celebrity/server/session.js");
  const { remember } = await import("/static/shared/storage.js");
  if (!window.rig) await (await import("/static/shared/words.js")).loadWords("page");

  window.realFetch ??= window.fetch.bind(window);
  window.rig?.session.close({ forgets: true });
  const held = [];
  let reading = 0;
  window.fetch = async (path, options) => {
    if (options?.method === "POST") return new Promise((resolve, reject) => held.push({ path, options, resolve, reject }));
    reading += 1;
    return whole(path, options).finally(() => reading--);
  };

  async function whole(path, options) {
    const response = await realFetch(path, { ...options, signal: null });
    const data = response.status === 304 ? null : await response.json();
    return { status: response.status, headers: response.headers, json: async () => data };
  }

  /** Lets the session do all that it can without the test, its retries included. */
  async function rest() {
    do {
      await new Promise((resolve) => setTimeout(resolve));
      dispatchEvent(new Event("online"));
      await new Promise((resolve) => setTimeout(resolve));
    } while (reading > 0);
  }

  const pick = (items, index) => items[index % items.length];

  async function pass(index, { arrives, isAnswered }) {
    if (held.length === 0) return;
    const [{ path, options, resolve, reject }] = held.splice(index % held.length, 1);
    const response = arrives && (await whole(path, options));
    if (isAnswered) resolve(response);
    else reject(new TypeError("The connection was lost."));
  }

  function decide(index, word, move) {
    const entry = pick(rig.session.entries.filter(({ body }) => !body.table_says), index);
    const answer = pick(rig.session.answers.filter(({ standing }) => standing === "undecided"), index);
    if (entry) rig.session.decideEntry(entry, word);
    else if (answer?.candidates.length && word === "accept") enter({ instead_of: answer.id, person: pick(answer.candidates, index).id });
    else if (answer) rig.session.decide(move, answer.id);
  }

  function enter(said) {
    rig.session.enter(said, "label");
    rig.entered.push(rig.session.waiting.at(-1).body.entry_key);
  }

  const steps = {
    enter: (index) => enter({ name: pick(game.names, index), player: pick(game.players, index), cards: game.cards }),
    accept: (index) => decide(index, "accept", "award"),
    refuse: (index) => decide(index, "refuse", "refuse"),
    deliver: (index) => pass(index, { arrives: true, isAnswered: true }),
    lose_reply: (index) => pass(index, { arrives: true, isAnswered: false }),
    lose_request: (index) => pass(index, { arrives: false, isAnswered: false }),
    poll: () => rig.session.refresh(),
    // What was on its way before a reload may still arrive.
    reload: () => {
      rig.session.close();
      rig.session = new Session("rig");
      return rig.session.refresh();
    },
    drain: async () => {
      while (held.length > 0) await rig.step("deliver", held.length - 1);
    },
  };

  remember("rig", { id: game.id, token: game.token });
  window.rig = {
    session: new Session("rig"),
    entered: [],
    async step(name, index) {
      await steps[name](index);
      await rest();
      const { state, turnedAway, waiting } = this.session;
      const keys = turnedAway.map(({ key }) => key);
      return { state, entered: this.entered, writes: waiting.length, turned_away: keys };
    },
  };
  await rig.session.refresh();
}
