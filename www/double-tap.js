// Swallows the second half of a double tap.

/** A finger's double tap is slower than a double click, and many browsers do not count it. */
const DOUBLE_TAP = { ms: 250, msOnMoves: 450, pixels: 24 };
let last = { timeStamp: 0, clientX: 0, clientY: 0 };
let byTouch = false;

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.detail || target.closest?.('[data-repeats], input, textarea')) return false;
  const ms = event.timeStamp - last.timeStamp;
  if (!target.closest?.('[data-moves]')) return event.detail > 1 && ms < DOUBLE_TAP.ms;
  const isNear = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
  return (event.detail > 1 || byTouch) && isNear && ms < DOUBLE_TAP.msOnMoves;
}

addEventListener(
  'pointerdown',
  (event) => {
    byTouch = event.pointerType === 'touch';
  },
  true,
);
// It would otherwise make the next player's move, or press what replaced the button.
addEventListener(
  'click',
  (event) => {
    if (isSecondTap(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    last = event;
  },
  true,
);
