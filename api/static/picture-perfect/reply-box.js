// A part of the page that shows the server's reply to the latest question, or why there is none.

import { el, fill } from "../shared/dom.js";
import { request, Unreachable } from "../shared/http.js";
import { inLanguage, say } from "../shared/words.js";

export class ReplyBox {
  #latest = null;

  /** `view` turns a reply into elements. */
  constructor(element, route, view) {
    this.element = element;
    this.path = `/picture-perfect/${route}`;
    this.view = view;
  }

  async ask(body) {
    const question = Symbol();
    this.#latest = question;
    this.element.setAttribute("aria-busy", true);
    const outcome = await request(inLanguage(this.path), { body }).catch((error) => ({ error }));
    // Replies can overtake each other, and an old one would judge a scene that is gone.
    if (this.#latest !== question) return;
    this.#show(outcome.error ? this.#failure(outcome.error, body) : this.view(outcome.data));
  }

  clear() {
    this.#latest = null;
    this.#show(null);
  }

  #show(content) {
    fill(this.element, content);
    this.element.setAttribute("aria-busy", false);
  }

  #failure(error, body) {
    const retry = { class: "button", type: "button", "data-key": "retry", onclick: () => this.ask(body) };
    return [
      el("p", { class: "notice error" }, error.message),
      error instanceof Unreachable && el("button", retry, say("picture_page.try_again")),
    ];
  }
}
