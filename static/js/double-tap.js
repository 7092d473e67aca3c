// A tap can move the page under the finger. The second half of a double tap must not press whatever came there.
const WITHIN_MS = 450;
const WITHIN_PX = 16;
let first = null;

export function guardAgainstSecondTap({ screenX, screenY, timeStamp, target }) {
  first = { screenX, screenY, timeStamp, button: target.closest("button") };
}

for (const type of ["pointerdown", "mousedown", "click"]) {
  addEventListener(
    type,
    (event) => {
      if (!first || event.timeStamp - first.timeStamp > WITHIN_MS || first.button.contains(event.target)) return;
      if (Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) > WITHIN_PX) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
