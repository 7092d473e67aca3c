// Marking cards as seen from their rows, and forgetting them when another deck comes.
import { form, on, readingOf, type } from "./dom.js";
import { keep } from "./undo.js";

const SAME_DECK = 2 / 3; // of its cards stay through an edit
const { list, seen } = form.elements;
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** The copies of this card on a line: as the server read it, or as a tap wrote it since. */
function copiesOn(line, name, sightings) {
  const [read, copies] = sightings.get(line) ?? [line.replace(/^\d+ /, ""), parseInt(line, 10)];
  return read === name ? copies || 0 : 0;
}

on("click", "[data-see]", (button) => {
  const { cardName: name, copies: held } = button.parentElement.dataset;
  const sightings = new Map(Object.entries(JSON.parse(button.closest("table").dataset.sightings)));
  const step = Number(button.dataset.see);
  const lines = linesOf(seen.value);
  const copies = lines.map((line) => copiesOn(line, name, sightings));
  const total = copies.reduce((sum, each) => sum + each, step);
  if (total < 0 || total > Number(held)) return;

  const place = copies.findLastIndex(Boolean);
  if (place < 0) lines.push(`1 ${name}`);
  else lines[place] = copies[place] + step ? `${copies[place] + step} ${name}` : "";
  if (!total) button.nextElementSibling.focus({ preventScroll: true }); // this button is about to go
  type(seen, lines.filter(Boolean).join("\n"));
});

const namesIn = (text) =>
  new Set(linesOf(text).map((line) => line.toLowerCase().replace(/^(# )?\d{1,3}[xх]?(?!\d)\s*/, "")));
const isCardLike = (line) => /\d/.test(line);

function isAnotherDeck(before, after) {
  const cards = linesOf(before).filter(isCardLike);
  const [old, fresh] = [namesIn(cards.length > 1 ? cards.join("\n") : before), namesIn(after)];
  const stayed = [...old].filter((name) => fresh.has(name)).length;
  return stayed < Math.max(Math.min(SAME_DECK * old.size, old.size - 1), 1);
}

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
