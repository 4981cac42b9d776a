// What the pointer did before an event, which decides whom that event is meant for.

const doubleTap = { milliseconds: 300, pixels: 16 };
/** A double tap that is not meant as one is often slower than one that is. */
const repeatedPress = { milliseconds: 600, pixels: 32 };

let clickedButtons = new WeakSet<EventTarget>();
let lastPress = { x: 0, y: 0, time: -Infinity };
let isDoubleTap = false;
let spentPress = lastPress;

function notePress(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const isNear = Math.hypot(x - lastPress.x, y - lastPress.y) < doubleTap.pixels;
  isDoubleTap = event.pointerType === "touch" && isNear && time - lastPress.time < doubleTap.milliseconds;
  lastPress = { x, y, time };
  for (const target of event.composedPath()) if (target instanceof HTMLButtonElement) clickedButtons.add(target);
}

function swallowRepeat(event: MouseEvent): void {
  const isNear = Math.hypot(lastPress.x - spentPress.x, lastPress.y - spentPress.y) < repeatedPress.pixels;
  const isRepeat = lastPress !== spentPress && isNear && lastPress.time - spentPress.time < repeatedPress.milliseconds;
  // A click that comes from the keyboard has no count.
  if (isRepeat && event.detail) event.stopImmediatePropagation();
}

function noteKey({ key }: KeyboardEvent): void {
  if (key === "Tab") clickedButtons = new WeakSet();
}

/** It may be called any number of times. */
export function watchClicks(): void {
  addEventListener("pointerdown", notePress, true);
  addEventListener("click", swallowRepeat, true);
  addEventListener("keydown", noteKey, true);
}

/** The second half of a double click or tap, which may land on something that the first uncovered. Safari counts no taps. */
export function isSecondClick(event: MouseEvent): boolean {
  return isDoubleTap || event.detail > 1;
}

/** Call when a press has changed the screen: another on the same spot, straight after it, then does nothing. */
export function ignoreRepeatedPress(): void {
  spentPress = lastPress;
}

/** Whether a button has the focus because it was clicked, and not because the user went to it with Tab. */
export function wasClicked(button: EventTarget): boolean {
  return clickedButtons.has(button);
}
