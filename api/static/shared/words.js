// A page's words, from the server's gettext catalogs. Nothing may be said before `loadWords` has finished.

import { recall, remember } from "./storage.js";

const RETRY_MS = 1500;

/** The code of the language in use, and the names of all on offer. */
export let language;
export let languages;

const messages = {};

/** Loads the catalogs with these names, in the language that was chosen, or else in the phone's. */
export async function loadWords(...names) {
  const wishes = [recall("language"), ...navigator.languages].filter(Boolean).join();
  for (const catalog of await Promise.all(names.map((name) => fetchCatalog(name, wishes)))) {
    ({ language, languages } = catalog);
    Object.assign(messages, catalog.messages);
  }
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-words]")) element.textContent = say(element.dataset.words);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}

/** `say("page.names_used", { count: 2 })`. Write each code as a whole literal, so that the tests find it. */
export function say(code, values = {}) {
  const forms = messages[code];
  const text = typeof forms === "string" ? forms : forms[new Intl.PluralRules(language).select(values.count)];
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}

/** For `Intl`. Our English is British. */
export function locale() {
  return language === "en" ? "en-GB" : language;
}

export function listed(items) {
  return new Intl.ListFormat(locale()).format(items);
}

/** A path that asks for its reply in the page's language. */
export function inLanguage(path, query = {}) {
  return `${path}?${new URLSearchParams({ language, ...query })}`;
}

/** Starts the page afresh in another language, once it is known that the server is there to serve it. */
export async function switchLanguage(code) {
  remember("language", code);
  await fetchCatalog("page", code);
  location.reload();
}

async function fetchCatalog(name, wishes) {
  for (;;) {
    try {
      const response = await fetch(`/words/${name}?${new URLSearchParams({ languages: wishes })}`);
      if (response.ok) return await response.json();
    } catch {
      // The connection is lost.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
