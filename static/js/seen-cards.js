// Marking cards as seen from their rows, and forgetting them when another deck comes.
import { form, on, readingOf, type } from "./dom.js";
import { isAnotherDeck, withSeen } from "./logic/seen.js";
import { keep } from "./undo.js";

const { list, seen } = form.elements;

on("click", "[data-see]", (button) => {
  const { cardName: name, copies } = button.parentElement.dataset;
  const sightings = new Map(Object.entries(JSON.parse(button.closest("table").dataset.sightings)));
  const after = withSeen(seen.value, { name, held: Number(copies) }, Number(button.dataset.see), sightings);
  if (!after) return;
  if (!after.total) button.nextElementSibling.focus({ preventScroll: true }); // this button is about to go
  type(seen, after.text);
});

let deck = list.value; // the last text that wasn't empty, so that cutting and pasting back changes nothing
let isFilling = false;

/** One undo brings back the deck before together with its seen cards. */
function noteDeck(text) {
  if (!text.trim()) return;
  if (seen.value.trim() && deck.trim() && isAnotherDeck(deck, text)) {
    const { selectionStart, selectionEnd } = list;
    list.value = deck;
    keep("list", "seen");
    list.value = text;
    list.setSelectionRange(selectionStart, selectionEnd);
    type(seen, "");
  }
  deck = text;
}

list.addEventListener("input", () => isFilling || noteDeck(list.value));
document.addEventListener("answering", () => noteDeck(readingOf(list).filled ?? list.value), true);

// An undo, a draft or another reading of the same list says itself what becomes of the seen cards.
form.addEventListener("filling", () => (isFilling = true));
form.addEventListener("filled", () => {
  isFilling = false;
  deck = list.value;
});
