// The QR code by which other phones join.

import { el } from "../../shared/dom.js";
import { postJson } from "../../shared/http.js";
import { language, say } from "../../shared/words.js";
import { textField } from "./controls.js";
import { openSheet } from "./sheet.js";

export async function showInvitation({ id, token }) {
  const sheet = openSheet(say("page.join_with_phone"));
  try {
    const { link, qr } = await postJson("/invitations", { game: id, token, language });
    const onfocus = (event) => event.target.select();
    sheet.show(
      el("img", { class: "qr", src: qr, alt: say("page.qr_code") }),
      el("p", {}, say("page.invitation")),
      textField({ "aria-label": say("page.game_link"), readonly: true, value: link, onfocus }),
      el("p", { class: "hint" }, say("page.link_warning")),
    );
  } catch (error) {
    sheet.show(el("p", { class: "notice", role: "alert" }, error.message));
  }
}

/** The game in the link that opened the page. The token is taken out of the address bar and the history. */
export function takeInvitation() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [fields.get("game"), fields.get("token")];
  if (location.hash) history.replaceState(null, "", location.pathname);
  return [id, token].every((part) => /^[\w-]+$/.test(part ?? "")) ? { id, token } : null;
}
