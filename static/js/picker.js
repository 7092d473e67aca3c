// Card slots and the deck. The text field beside the slots is the state; these only read and write it.
import { all, copyOf, element, form, isAnswered, on, readingOf, type } from "./dom.js";
import { guardAgainstSecondTap } from "./double-tap.js";
import * as slots from "./logic/slots.js";
import { roving } from "./roving.js";
import { keep } from "./undo.js";

const deck = copyOf("#deck");
let active = null; // { picker, place, until }: where the next card goes, and how many to ask for in a row

const pickers = () => all(".picker:has(.slots)", form);
const home = (pickers().findLast((picker) => !picker.closest("details")) ?? pickers().at(-1)).closest(".field");
const isFramed = window !== parent;
const inputOf = (picker) => picker.querySelector("input");

function cardsOf(picker) {
  const input = inputOf(picker);
  return slots.cardsIn(input.value) ?? (isAnswered(input) ? (readingOf(input).cards ?? []) : []);
}

function fieldOf(picker) {
  const { role, slots: size } = picker.dataset;
  const { value, placeholder } = inputOf(picker);
  return {
    picker,
    role,
    size: Number(size),
    cards: cardsOf(picker),
    isBlank: !value.trim(),
    mayBeBlank: role === "seat" && placeholder === "random",
    isFolded: Boolean(picker.closest("details:not([open])")),
  };
}

function write(picker, cards) {
  // A Cyrillic Т is read by its neighbours, so settle it before they are rewritten in Latin letters.
  for (const other of pickers()) {
    if (/т/i.test(inputOf(other).value) && cardsOf(other).length) inputOf(other).value = cardsOf(other).join("");
  }
  const input = inputOf(picker);
  const text = slots.textOf({ ...fieldOf(picker), cards });
  const before = slots.cardsIn(input.value)?.join("") ?? input.value;
  if (!text.startsWith(before)) keep(input.name); // adding a card loses nothing
  type(input, text);
}

function choose(picker, place, until = 0) {
  active = { picker, ...slots.cursorAt(fieldOf(picker), place, until) };
}

function chooseNext({ orBoard = false } = {}) {
  const fields = pickers().map(fieldOf);
  const next = slots.nextUnfinished(fields) ?? (orBoard && slots.boardWithRoom(fields));
  active = next ? { picker: next.picker, ...slots.firstEmpty(next) } : null;
}

function pick(card) {
  if (!active) chooseNext({ orBoard: true });
  if (!active) return; // every slot is full, and a stray tap must not replace a card
  const { picker } = active;
  const { cards, cursor } = slots.afterTap(fieldOf(picker), active, card);
  write(picker, cards);
  if (cursor) active = { picker, ...cursor };
  else chooseNext();
}

function drawSlots(picker) {
  const field = fieldOf(picker);
  const { cards } = field;
  const row = picker.querySelector(".slots");
  const count = slots.slotCount(field);
  while (row.children.length > count) row.lastChild.remove();
  while (row.children.length < count) row.append(element("button", { type: "button", className: "slot" }));
  [...row.children].forEach((slot, place) => {
    const face = deck.querySelector(`[data-card="${cards[place]}"] .card`);
    if (slot.dataset.holds !== (cards[place] ?? "")) slot.replaceChildren(face?.cloneNode(true) ?? "+");
    slot.dataset.holds = cards[place] ?? "";
    slot.ariaLabel = `${labelOf(picker)}: ${face?.ariaLabel ?? deck.dataset.emptySlot}`;
    slot.ariaPressed = active?.picker === picker && active.place === place;
  });
  if (field.role === "board") drawStreets(field);
}

function drawStreets(board) {
  const street = slots.streetOf(board, active?.picker === board.picker ? active.until : 0);
  for (const button of all("[data-street]", board.picker.parentElement)) {
    button.ariaPressed = Number(button.dataset.street) === street;
  }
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
onClick(".grid-toggle, .picker :is(input, textarea)", () => (active = null));
on("keydown", ".deck", (_, { key }) => key === "Escape" && deck.querySelector("[data-done]").click());
on("pick", ".picker", (picker) => {
  choose(picker, cardsOf(picker).length);
  draw();
  fetchDeck();
  keepInView();
});

const faces = deck.querySelector(".deck-cards");
roving(faces, Number(faces.dataset.columns));
form.addEventListener("input", draw);
document.addEventListener("answered", draw);

/** An empty first hand opens the deck by itself, unless the page does without it: the deck would hide other fields. */
function begin() {
  active = null;
  const [first] = pickers();
  if (!inputOf(first).value && !first.closest("details, [data-optional]")) chooseNext();
  draw();
}
form.addEventListener("filled", begin);
begin();
