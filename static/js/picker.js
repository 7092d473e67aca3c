// Card slots and the deck. The text field beside the slots is the state; these only read and write it.
import { all, copyOf, element, form, isAnswered, on, readingOf, type } from "./dom.js";
import { guardAgainstSecondTap } from "./double-tap.js";
import { roving } from "./roving.js";
import { keep } from "./undo.js";

const CARDS = /^(\s*([2-9TJQKA][cdhs]|\?))*\s*$/;
const GAP = "?"; // a board card that was taken back; the later ones keep their streets
const BOARD = 5;
const deck = copyOf("#deck");
let active = null; // { picker, place, until }: where the next card goes, and how many to ask for in a row

const pickers = () => all(".picker:has(.slots)", form);
const home = (pickers().findLast((picker) => !picker.closest("details")) ?? pickers().at(-1)).closest(".field");
const isFramed = window !== parent;
const inputOf = (picker) => picker.querySelector("input");
const sizeOf = (picker) => Number(picker.dataset.slots);
const isFolded = (picker) => !!picker.closest("details:not([open])");

function cardsOf(picker) {
  const input = inputOf(picker);
  if (CARDS.test(input.value)) return input.value.match(/\?|\S\S/g) ?? [];
  return isAnswered(input) ? (readingOf(input).cards ?? []) : [];
}

function write(picker, cards) {
  // A Cyrillic Т is read by its neighbours, so settle it before they are rewritten in Latin letters.
  for (const other of pickers()) {
    if (/т/i.test(inputOf(other).value) && cardsOf(other).length) inputOf(other).value = cardsOf(other).join("");
  }
  while (cards.at(-1) === GAP) cards.pop();
  const input = inputOf(picker);
  if (input.value.trim() && !cards.join("").startsWith(input.value)) keep(input.name); // adding a card loses nothing
  type(input, cards.join(""));
}

function choose(picker, place, until = 0) {
  place = Math.min(place, cardsOf(picker).length);
  const size = sizeOf(picker);
  active = { picker, place, until: size === BOARD ? Math.max(until, place + 1, 3) : size };
}

function isUnfinished(picker) {
  const count = cardsOf(picker).length;
  if (isFolded(picker)) return false;
  if (sizeOf(picker) === BOARD) return count === 1 || count === 2 || cardsOf(picker).includes(GAP);
  return (
    sizeOf(picker) === 2 &&
    (count === 1 ||
      !(inputOf(picker).value.trim() || (picker.matches("[data-range]") && inputOf(picker).placeholder === "random")))
  );
}

function chooseNext(orBoard) {
  const board = (picker) => orBoard && sizeOf(picker) === BOARD && cardsOf(picker).length < BOARD;
  const next = pickers().find(isUnfinished) ?? pickers().find(board);
  active = null;
  if (next) choose(next, cardsOf(next).includes(GAP) ? cardsOf(next).indexOf(GAP) : BOARD);
}

function pick(card) {
  if (!active) chooseNext(true);
  if (!active) return; // every slot is full, and a stray tap must not replace a card
  const { picker, place, until } = active;
  const cards = cardsOf(picker);
  const removing = cards[place] === card;
  const leavesGap = removing && sizeOf(picker) === BOARD;
  const fillsGap = cards[place] === GAP;
  cards.splice(place, 1, ...(leavesGap ? [GAP] : removing ? [] : [card]));
  write(picker, cards);
  if (removing) choose(picker, leavesGap ? place : cards.length, until);
  else if (fillsGap) chooseNext(false);
  else if (place + 1 < until) choose(picker, place + 1, until);
  else chooseNext(false);
}

function drawSlots(picker) {
  const cards = cardsOf(picker);
  const slots = picker.querySelector(".slots");
  const count = sizeOf(picker) > BOARD ? cards.length + 1 : sizeOf(picker);
  while (slots.children.length > count) slots.lastChild.remove();
  while (slots.children.length < count) slots.append(element("button", { type: "button", className: "slot" }));
  [...slots.children].forEach((slot, place) => {
    const face = deck.querySelector(`[data-card="${cards[place]}"] .card`);
    if (slot.dataset.holds !== (cards[place] ?? "")) slot.replaceChildren(face?.cloneNode(true) ?? "+");
    slot.dataset.holds = cards[place] ?? "";
    slot.ariaLabel = `${labelOf(picker)}: ${face?.ariaLabel ?? deck.dataset.emptySlot}`;
    slot.ariaPressed = active?.picker === picker && active.place === place;
  });
  const street = Math.max(cards.length && Math.max(cards.length, 3), active?.picker === picker ? active.until : 0);
  for (const button of all("[data-street]", picker.parentElement))
    button.ariaPressed = Number(button.dataset.street) === street;
}

const labelOf = (picker) => inputOf(picker).labels[0].firstChild.textContent.trim();

function draw() {
  if (!active?.picker.isConnected) active = null;
  if (!deck.isConnected || (!active && home.nextElementSibling !== deck)) home.after(deck);
  pickers().forEach(drawSlots);
  const used = new Set(pickers().flatMap(cardsOf));
  const current = active && cardsOf(active.picker)[active.place];
  for (const button of all("[data-card]", deck)) {
    button.ariaPressed = button.dataset.card === current;
    button.ariaDisabled = used.has(button.dataset.card) && button.dataset.card !== current;
  }
  deck.classList.toggle("active", !!active);
  deck.querySelector("[data-target]").textContent = active ? labelOf(active.picker) : "";
}

/**
 * At home the deck sticks to the bottom of the screen for the fields above it. That can't serve a field below it, nor
 * a frame as tall as its content, so there it comes to the field.
 */
function fetchDeck() {
  const field = active?.picker.closest(".field");
  if (!field) return;
  const isBelowHome = home.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING;
  const { top } = field.getBoundingClientRect();
  if (field !== home && (isBelowHome || isFramed)) field.append(deck);
  else if (home.nextElementSibling !== deck) home.after(deck);
  scrollBy(0, field.getBoundingClientRect().top - top);
  if (isFramed || isBelowHome) for (const part of [active.picker, deck]) part.scrollIntoView({ block: "nearest" });
}

/** The deck sticks to the bottom of the screen, where it could hide the very slots being filled. */
function keepInView() {
  const field = active?.picker.closest(".field").getBoundingClientRect();
  const { top, bottom } = deck.getBoundingClientRect();
  if (field && field.top < bottom && field.bottom + 30 > top && bottom >= innerHeight - 1)
    scrollBy(0, field.bottom + 30 - top);
}

/** Handle a click, then redraw. A keyboard click on a slot also takes the focus to the deck. */
function onClick(selector, handle) {
  on("click", selector, (target, event) => {
    const before = active;
    handle(target);
    draw();
    if (!deck.contains(target)) fetchDeck();
    else if (event.detail) guardAgainstSecondTap(event);
    keepInView();
    if (event.detail === 0 && active && !deck.contains(target)) deck.querySelector('[data-card][tabindex="0"]').focus();
    if (event.detail === 0 && !active && before && deck.contains(target)) before.picker.querySelector(".slot").focus();
  });
}

onClick(".slot", (slot) => choose(slot.closest(".picker"), [...slot.parentElement.children].indexOf(slot)));
onClick('[data-card]:not([aria-disabled="true"])', (button) => pick(button.dataset.card));
onClick(".deck [data-done]", () => (active = null));
onClick(".deck [data-clear]", () => {
  write(active.picker, []);
  choose(active.picker, 0);
});
onClick("[data-street]", (button) => {
  const picker = button.closest(".field").querySelector(".picker");
  const size = Number(button.dataset.street);
  active = null;
  if (cardsOf(picker).length > size || !size) write(picker, cardsOf(picker).slice(0, size));
  if (cardsOf(picker).length < size) choose(picker, size, size);
});
onClick(".grid-toggle, .picker input", () => (active = null));
on("keydown", ".deck", (_, { key }) => key === "Escape" && deck.querySelector("[data-done]").click());
on("pick", ".picker", (picker) => {
  choose(picker, 0);
  draw();
  fetchDeck();
  keepInView();
});

roving(deck.querySelector(".deck-cards"), 13);
form.addEventListener("input", draw);
document.addEventListener("answered", draw);

/** An empty first hand opens the deck by itself. */
function begin() {
  active = null;
  if (!inputOf(pickers()[0]).value && !pickers()[0].closest("details")) chooseNext(false);
  draw();
}
form.addEventListener("filled", begin);
begin();
