import assert from "node:assert/strict";
import { test } from "node:test";
import * as slots from "../../static/js/logic/slots.js";

const SIX = ["As", "Ks", "Qd", "Jd", "9c", "8c"];

function field(role, size, text, others = {}) {
  return {
    role,
    size,
    cards: slots.cardsIn(text) ?? [],
    isBlank: !text,
    mayBeBlank: false,
    isFolded: false,
    ...others,
  };
}
const hand = (text, size = 2) => field("hand", size, text);
const seat = (text, others) => field("seat", 2, text, others);
const board = (text, others) => field("board", 5, text, others);

/** Tap these cards from a slot on, for as long as the field asks for more. */
function tap(start, place, taps, until = 0) {
  let [{ cards }, cursor] = [start, slots.cursorAt(start, place, until)];
  for (const card of taps) if (cursor) ({ cards, cursor } = slots.afterTap({ ...start, cards }, cursor, card));
  return [cards.join(""), cursor?.place ?? "done"];
}

test("only the picker's own spelling is read here", () => {
  assert.deepEqual(slots.cardsIn(" As ? Td"), ["As", "?", "Td"]);
  assert.deepEqual(slots.cardsIn(""), []);
  for (const text of ["as", "10d", "AsK", "QQ+", "Тп"]) assert.equal(slots.cardsIn(text), null, text);
});

for (const size of [2, 4, 5, 6]) {
  const full = SIX.slice(0, size).join("");

  test(`a hand of ${size} has that many slots and asks for them all`, () => {
    assert.equal(slots.slotCount(hand("As", size)), size);
    assert.deepEqual(tap(hand("", size), 0, SIX), [full, "done"]);
  });

  test(`a hand of ${size} is unfinished until it is full`, () => {
    for (let count = 0; count <= size; count++) {
      assert.equal(Boolean(slots.nextUnfinished([hand(full.slice(0, 2 * count), size)])), count < size, `${count}`);
    }
  });

  test(`a hand of ${size} closes up when a card is taken back`, () => {
    assert.deepEqual(tap(hand(full, size), 0, ["As"]), [full.slice(2), size - 1]);
  });

  test(`a hand of ${size} takes no card that is meant for the board`, () => {
    assert.equal(slots.boardWithRoom([hand("As", size)]), undefined);
  });
}

test("a board asks for a flop, then for one card, unless a street was chosen", () => {
  assert.deepEqual(tap(board(""), 0, SIX), ["AsKsQd", "done"]);
  assert.deepEqual(tap(board("2c3c4c"), 3, SIX), ["2c3c4cAs", "done"]);
  assert.deepEqual(tap(board(""), 5, SIX, 5), ["AsKsQdJd9c", "done"]);
});

test("a board card taken back leaves a gap, and filling it asks for no more", () => {
  assert.deepEqual(tap(board("2c3c4c5c"), 1, ["3c"]), ["2c?4c5c", 1]);
  assert.deepEqual(tap(board("2c3c4c5c"), 1, ["3c", "As", "Ks"]), ["2cAs4c5c", "done"]);
  assert.equal(slots.firstEmpty(board("2c?4c5c")).place, 1);
});

test("a board never ends in a gap", () => {
  assert.deepEqual(tap(board("2c??5c"), 3, ["5c"]), ["2c", 1]);
});

test("any number of cards always has one empty slot, and goes on asking", () => {
  assert.equal(slots.slotCount(field("cards", 52, "2c3c")), 3);
  assert.deepEqual(tap(field("cards", 52, ""), 0, SIX), [SIX.join(""), 6]);
});

test("a later slot gives way to the first empty one", () => {
  assert.deepEqual(tap(hand(""), 1, ["As"]), ["As", 1]);
});

test("the next field is the first that can't stay as it is", () => {
  const finished = [
    seat("AsKs"),
    seat("QQ+"),
    seat("", { mayBeBlank: true }),
    board(""),
    board("2c3c4c"),
    board("2c", { isFolded: true }),
    field("cards", 52, "2c"),
    field("cards", 52, ""),
  ];
  assert.equal(slots.nextUnfinished(finished), undefined);
  for (const next of [seat(""), seat("As", { mayBeBlank: true }), board("2c3c"), board("2c?4c")]) {
    assert.equal(slots.nextUnfinished([...finished, next, hand("")]), next);
  }
});

test("a board has room until the river", () => {
  assert.ok(slots.boardWithRoom([board("2c3c4c5c")]));
  assert.equal(slots.boardWithRoom([board("2c3c4c5c6c")]), undefined);
});

test("the street is the one on the board or the one being filled", () => {
  const streets = ["", "2c", "2c3c4c", "2c3c4c5c"].map((text) => slots.streetOf(board(text)));
  assert.deepEqual(streets, [0, 3, 3, 4]);
  assert.equal(slots.streetOf(board("2c3c4c"), 5), 5);
});

test("an Omaha hand that is short of its slots is written with any cards for the rest", () => {
  const written = (role, size, count) => slots.textOf({ role, size, cards: SIX.slice(0, count) });
  assert.equal(written("seat", 6, 4), "AsKsQdJd**");
  assert.equal(written("seat", 6, 3), "AsKsQd");
  assert.equal(written("seat", 4, 5), "AsKsQdJd9c");
  assert.equal(written("board", 5, 4), "AsKsQdJd");
  assert.deepEqual(slots.cardsIn("AsKsQdJd**"), SIX.slice(0, 4));
  assert.equal(slots.cardsIn("AsKs**"), null);
});
