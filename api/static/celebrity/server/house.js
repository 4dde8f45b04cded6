// This phone's house, in which it starts every game. It is founded when it is first needed.

import { isGone, newKey } from "../../shared/http.js";
import { recall, remember } from "../../shared/storage.js";
import { inLanguage } from "../../shared/words.js";
import { insist } from "./connection.js";

const STORED = "house";

// Kept until a house is founded, so that a repeat gets the same one.
let foundingKey = newKey();

export function isInOurHouse(state) {
  return Boolean(state?.house) && state.house === recall(STORED)?.id;
}

/** Starts a game through `send`, which is `call` or `insist`. A house that the server has lost is replaced. */
export async function startGame(send, body, key) {
  const start = (house) => send("/games", { body: { ...body, house: house?.id }, token: house?.token, key });
  const house = recall(STORED) ?? (await found(send));
  try {
    return await start(house);
  } catch (problem) {
    if (!house || !isGone(problem) || (await exists(send, house))) throw problem;
    remember(STORED, null);
    return start(await found(send));
  }
}

/** The newest rulings, as `{ rulings, total, full }`. */
export async function readRulings(limit) {
  const house = recall(STORED);
  try {
    if (house) return (await insist(rulingsPath(house, "", { limit }), { token: house.token })).data;
  } catch (problem) {
    if (!isGone(problem)) throw problem;
    remember(STORED, null);
  }
  return { rulings: [], total: 0, full: false };
}

export async function forgetRuling(id) {
  const house = recall(STORED);
  try {
    await insist(rulingsPath(house, `/${id}`), { method: "DELETE", token: house.token });
  } catch (problem) {
    // A request that is repeated finds its ruling gone.
    if (problem.status !== 404) throw problem;
  }
}

/** A server that has no room for another house still plays. */
async function found(send) {
  try {
    const { data } = await send(inLanguage("/houses"), { body: {}, key: foundingKey });
    foundingKey = newKey();
    // Another tab may have been quicker.
    if (!recall(STORED)) remember(STORED, { id: data.id, token: data.token });
  } catch (problem) {
    if (problem.status !== 409) throw problem;
  }
  return recall(STORED);
}

async function exists(send, house) {
  return send(rulingsPath(house, "", { limit: 1 }), { token: house.token }).then(
    () => true,
    (problem) => !isGone(problem),
  );
}

function rulingsPath(house, rest, query) {
  return inLanguage(`/houses/${house.id}/rulings${rest}`, query);
}
