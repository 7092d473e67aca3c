// Which slot the next card goes to, and what a tap on the deck does to a field.
//
// A field is { role, size, cards, isBlank, mayBeBlank, isFolded }. Its role is "hand", "seat" (a hand or a range),
// "board" or "cards" (any number). A cursor is { place, until }: the slot, and how many cards to ask for in a row.
const CARDS = /^(\s*([2-9TJQKA][cdhs]|\?))*\s*$/;
const SHORT_HAND = /^(([2-9TJQKA][cdhs]){4,5})\*{1,2}$/; // see textOf
const SMALLEST_OMAHA = 4;
const GAP = "?"; // a board card that was taken back; the later ones keep their streets
const FLOP = 3;

/** The cards of a text in the picker's own spelling. Any other gives null, and is for the server to read. */
export function cardsIn(text) {
  const named = text.replace(SHORT_HAND, "$1");
  return CARDS.test(named) ? (named.match(/\?|\S\S/g) ?? []) : null;
}

export const withoutLastGaps = (cards) => cards.slice(0, cards.findLastIndex((card) => card !== GAP) + 1);

/** Four cards in six slots would be read as a whole hand of a smaller game, so the empty slots become any cards. */
export function textOf({ role, size, cards }) {
  const missing = role === "seat" && cards.length >= SMALLEST_OMAHA ? Math.max(size - cards.length, 0) : 0;
  return withoutLastGaps(cards).join("") + "*".repeat(missing);
}

export const slotCount = ({ role, size, cards }) => (role === "cards" ? cards.length + 1 : size);

/** The size of the street that a board is on, or is being filled up to. */
export const streetOf = ({ cards }, until = 0) => Math.max(cards.length && Math.max(cards.length, FLOP), until);

/** Slots fill in order, so a later one gives way to the first that is empty. */
export function cursorAt({ role, size, cards }, wanted, until = 0) {
  const place = Math.min(wanted, cards.length);
  return { place, until: role === "board" ? Math.max(until, place + 1, FLOP) : size };
}

function isUnfinished({ role, size, cards, isBlank, mayBeBlank, isFolded }) {
  const isShortOf = (count) => cards.length > 0 && cards.length < count;
  if (isFolded || role === "cards") return false;
  if (role === "board") return isShortOf(FLOP) || cards.includes(GAP);
  return isShortOf(size) || (isBlank && !mayBeBlank);
}

export const nextUnfinished = (fields) => fields.find(isUnfinished);

export const boardWithRoom = (fields) =>
  fields.find(({ role, size, cards }) => role === "board" && cards.length < size);

export function firstEmpty(field) {
  const gap = field.cards.indexOf(GAP);
  return cursorAt(field, gap < 0 ? field.cards.length : gap);
}

function takeBack(field, { place, until }) {
  const isBoard = field.role === "board";
  const left = [...field.cards];
  left.splice(place, 1, ...(isBoard ? [GAP] : []));
  const cards = withoutLastGaps(left);
  return { cards, cursor: cursorAt({ ...field, cards }, isBoard ? place : cards.length, until) };
}

function put(field, { place, until }, card) {
  const filled = [...field.cards];
  const [replaced] = filled.splice(place, 1, card);
  const cards = withoutLastGaps(filled);
  const goesOn = replaced !== GAP && place + 1 < until;
  return { cards, cursor: goesOn ? cursorAt({ ...field, cards }, place + 1, until) : null };
}

/** The field's cards after a tap on this one, and its cursor, which is null once the field asks for no more. */
export const afterTap = (field, cursor, card) =>
  field.cards[cursor.place] === card ? takeBack(field, cursor) : put(field, cursor, card);
