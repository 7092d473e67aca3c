// Omaha's number of cards in a hand. It is no input: it sets how many slots a seat has, and follows what is typed.
import { all, changed, form, isAnswered, on, readingOf } from "./dom.js";
import { cardsIn } from "./logic/slots.js";
import { replaceInputs } from "./undo.js";

const buttons = all("[data-hand-size]", form);
const sizes = buttons.map((button) => Number(button.dataset.handSize));
const blank = document.querySelector("#blank-seat").content.querySelector(".picker");
const seats = () => all('.seats [name="p"]', form);
let followsText = true; // not while cards are being tapped, when a hand is short for a moment

const meaningOf = (input) => (isAnswered(input) ? readingOf(input) : {});
const cardsOf = (input) => cardsIn(input.value) ?? meaningOf(input).cards;

function show(size) {
  for (const picker of [blank, ...all(".seats .picker", form)]) picker.dataset.slots = size;
  for (const button of buttons) button.ariaPressed = Number(button.dataset.handSize) === size;
}

function follow() {
  const longest = Math.max(...seats().map((input) => cardsOf(input)?.length ?? meaningOf(input).size ?? 0));
  const shown = Number(blank.dataset.slots);
  show(followsText && sizes.includes(longest) ? longest : shown);
}

function resized(input, size) {
  const cards = cardsOf(input);
  if (cards) return cards.length > size ? cards.slice(0, size).join("") : input.value;
  return meaningOf(input).sized?.[size] ?? input.value;
}

on("click", "[data-hand-size]", (button) => {
  const size = Number(button.dataset.handSize);
  const texts = seats().map((input) => resized(input, size));
  if (seats().some((input, row) => input.value !== texts[row])) replaceInputs({ p: texts });
  followsText = false;
  show(size);
  changed();
  const short = seats().find((input) => cardsOf(input)?.length < size);
  short?.closest(".picker").dispatchEvent(new Event("pick", { bubbles: true }));
});

form.addEventListener("input", ({ isTrusted, target }) => {
  if (target.name !== "p") return;
  followsText = isTrusted;
  follow();
});
form.addEventListener("filled", ({ detail }) => {
  followsText ||= "p" in detail;
  follow();
});
document.addEventListener("answered", follow);
follow();
