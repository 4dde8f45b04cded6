// JSON calls to our own server.

import { say } from "./words.js";

// A check waits at most 4 s for its sources, so a longer silence means a lost connection.
const TIMEOUT_MS = 8000;

/** The server answered with an error. `message` is the problem's `detail`, fit to show. */
export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** The server no longer has the game or house that a stored id and token name. */
export function isGone(problem) {
  return problem instanceof Problem && [403, 404].includes(problem.status);
}

/** No answer came, so a write may or may not have happened: repeat it with the same key. */
export class Unreachable extends Error {
  constructor(cause) {
    super(say("page.unreachable"), { cause });
  }
}

/** An idempotency key. Plain HTTP has no `crypto.randomUUID`. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function getJson(path, options = {}) {
  return (await request(path, options)).data;
}

export async function postJson(path, body, options = {}) {
  return (await request(path, { ...options, body })).data;
}

/**
 * Resolves to `{ data, headers }`, where `data` is null if `etag` still holds or the reply has no content.
 * Rejects with a Problem or Unreachable.
 */
export async function request(
  path,
  { body, method = body ? "POST" : "GET", token, key, etag, timeout = TIMEOUT_MS } = {},
) {
  const headers = Object.entries({
    "Content-Type": body && "application/json",
    Authorization: token && `Bearer ${token}`,
    "Idempotency-Key": key,
    "If-None-Match": etag,
  }).filter(([, value]) => value);
  const options = { method, headers, body: body && JSON.stringify(body), cache: "no-store" };
  const { response, data } = await exchange(path, options, timeout);
  if (response.status >= 400) throw new Problem(response.status, data.detail || data.title);
  return { data, headers: response.headers };
}

async function exchange(path, options, timeout) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeout);
  try {
    const response = await fetch(path, { ...options, signal: controller.signal });
    // What is not JSON came from a proxy or a Wi-Fi login page, not from us.
    return { response, data: [204, 304].includes(response.status) ? null : await response.json() };
  } catch (error) {
    throw new Unreachable(error);
  } finally {
    clearTimeout(timer);
  }
}
