// The QR code by which other phones join.

import { el } from "../../shared/dom.js";
import { postJson } from "../../shared/http.js";
import { textField } from "./controls.js";
import { openSheet } from "./sheet.js";

export async function showInvitation({ id, token }) {
  const sheet = openSheet("Join with another phone");
  try {
    const { link, qr } = await postJson("/invitations", { game: id, token });
    const onfocus = (event) => event.target.select();
    sheet.show(
      el("img", { class: "qr", src: qr, alt: "QR code of the link below" }),
      el("p", {}, "On the same Wi-Fi, point a camera at the code to follow the game and vote in disputes."),
      textField({ "aria-label": "Link to this game", readonly: true, value: link, onfocus }),
      el("p", { class: "hint" }, "Whoever has this link can make moves for any player."),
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
