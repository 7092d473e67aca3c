// A pasted history takes the place of the one before, and buttons step through a session's hands.
import { all, changed, form, on, type } from "./dom.js";
import { startAfresh, text } from "./source.js";

const FEWEST_LINES = 8; // a shorter paste mends the text that is there
const { hand, hero } = form.elements;
const chosenHand = () => Number(hand.value || 1);

text.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  if (pasted.trim().split("\n").length < FEWEST_LINES) return;
  event.preventDefault();
  startAfresh();
  type(text, pasted);
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
});

// A position means another player in another hand.
hand.addEventListener("input", () => {
  hero.value = "";
});

on("click", "[data-step]", (button) => {
  hand.value = chosenHand() + Number(button.dataset.step);
  changed(hand);
});

function drawSteps() {
  for (const button of all("[data-step]", form)) {
    const next = chosenHand() + Number(button.dataset.step);
    button.disabled = next < 1 || next >= hand.options.length;
  }
}

form.addEventListener("input", drawSteps);
document.addEventListener("answered", () => queueMicrotask(drawSteps)); // once the list has been redrawn
drawSteps();
