// Drawing again only what has changed, so that no button is replaced under a finger and no animation repeats.

import { el, fill } from "../../shared/dom.js";

/** An element with `draw(inputs, build)`, which calls `build` only if `inputs` differ from the last ones. */
export function region(tag = "div", attributes = {}) {
  const element = el(tag, attributes);
  let drawn;
  element.draw = (inputs, build) => {
    const signature = JSON.stringify([inputs]);
    if (signature === drawn) return;
    drawn = signature;
    fill(element, build());
  };
  return element;
}
