// What fingers and on-screen keyboards need.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
const CRAMPED_PX = 500;

/** After the first tap of two, another button may lie under the finger, so the second goes nowhere. */
export function ignoreDoubleTaps() {
  let last = null;
  const listener = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const isSecond =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("button")) last = event;
  };
  document.addEventListener("click", listener, true);
}

/** A tap on a button leaves the focus in the field, or the keyboard would close after every answer. */
export function keepKeyboardOpen() {
  document.addEventListener("mousedown", (event) => {
    if (document.activeElement.matches("input[type=text]") && event.target.closest("button")) event.preventDefault();
  });
}

/** An iPhone lays its keyboard over the page without resizing it, so a media query would not notice. */
export function followVisibleArea() {
  const root = document.documentElement;
  const measure = () => {
    const height = visualViewport.height * visualViewport.scale;
    const wasCramped = root.classList.contains("cramped");
    root.style.setProperty("--visible-height", `${height}px`);
    if (root.classList.toggle("cramped", height < CRAMPED_PX) && !wasCramped) scrollTo(0, 0);
  };
  visualViewport.addEventListener("resize", measure);
  measure();
}
