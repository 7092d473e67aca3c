// Omaha's number of cards in a hand. It is no input: it sets how many slots a seat has, and follows what is typed.
import { all, changed, form, isAnswered, on, readingOf } from "./dom.js";
import { cardsIn, textOf } from "./logic/slots.js";
import { replaceInputs } from "./undo.js";

const buttons = all("[data-hand-size]", form);
const sizes = buttons.map((button) => Number(button.dataset.handSize));
const blank = document.querySelector("#blank-seat").content.querySelector(".picker");
const seats = () => all('.seats [name="p"]', form);
const patterns = new WeakMap(); // a seat's last reading, which still serves once the pattern is resized

/** A seat's cards, or its pattern's text at each size; and the size that it has now. */
function meaningOf(input) {
  const cards = cardsIn(input.value);
  if (cards) return { cards, size: cards.length + input.value.split("*").length - 1 };
  if (isAnswered(input)) patterns.set(input, { ...readingOf(input), text: input.value });
  const known = patterns.get(input) ?? {};
  if (known.isRandom && input !== seats()[0]) return {}; // an opponent's random hand takes the size of the others
  if (known.text === input.value) return known;
  const size = sizes.find((each) => known.sized?.[each] === input.value);
  return size ? { sized: known.sized, size } : {};
}

function show(size) {
  for (const picker of [blank, ...all(".seats .picker", form)]) picker.dataset.slots = size;
  for (const button of buttons) button.ariaPressed = Number(button.dataset.handSize) === size;
}

function follow() {
  const longest = Math.max(...seats().map((input) => meaningOf(input).size ?? 0));
  show(sizes.includes(longest) ? longest : Number(blank.dataset.slots));
}

function resized(input, size) {
  const { cards, sized, size: own } = meaningOf(input);
  if (own === size) return input.value;
  return cards ? textOf({ role: "seat", size, cards: cards.slice(0, size) }) : (sized?.[size] ?? input.value);
}

on("click", "[data-hand-size]", (button) => {
  const size = Number(button.dataset.handSize);
  const texts = seats().map((input) => resized(input, size));
  if (seats().some((input, row) => input.value !== texts[row])) replaceInputs({ p: texts });
  show(size);
  changed();
  const short = seats().find((input) => meaningOf(input).cards?.length < size);
  short?.closest(".picker").dispatchEvent(new Event("pick", { bubbles: true }));
});

form.addEventListener("input", ({ target }) => target.name === "p" && follow());
form.addEventListener("filled", follow);
document.addEventListener("answered", follow);
follow();
