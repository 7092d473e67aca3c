import assert from "node:assert/strict";
import { test } from "node:test";
import { filterText } from "../../static/js/logic/filter-text.js";
import { bestCells, cellOf, cellsAsRead, shareOf } from "../../static/js/logic/range-cells.js";
import { HANDS, handsIn, rangeText } from "../../static/js/logic/range-text.js";

const painted = (hands, weight = 1) => hands.map((hand) => [hand, cellOf(hand, weight)]);
const textOf = (...strokes) => rangeText(new Map(strokes.flat()));
const RANKING = [
  ["AA", 6],
  ["AKs", 4],
  ["AKo", 12],
];

test("the grid has 169 hands, suited above the diagonal", () => {
  assert.equal(new Set(HANDS).size, 169);
  assert.deepEqual([HANDS[0], HANDS[1], HANDS[13], HANDS[168]], ["AA", "AKs", "AKo", "22"]);
});

for (const [hands, text] of [
  [[], ""],
  [["AA"], "AA"],
  [["QQ", "AA", "KK"], "QQ+"],
  [["99", "88", "77", "22"], "99-77,22"],
  [["KQo", "KJo", "A5s", "A4s", "32s"], "A5s-A4s,32s,KJo+"],
  [HANDS, "random"],
]) {
  test(`painted hands are written as "${text}"`, () => assert.equal(textOf(painted(hands)), text));
}

test("a short deck's grid is the top left corner, and all of it is any two cards", () => {
  const ranking = HANDS.filter((hand) => !/[2-5]/.test(hand)).map((hand) => [hand, 1]);
  const hands = handsIn(ranking.reverse());

  assert.deepEqual([hands.length, hands[8], hands[9], hands[80]], [81, "A6s", "AKo", "66"]);
  assert.equal(rangeText(new Map(painted(hands)), hands), "random");
  assert.match(rangeText(new Map(painted(hands.slice(0, -1))), hands), /^77\+,A6s\+,K6s\+,/);
});

test("a run ends where the weight changes", () => {
  assert.equal(textOf(painted(["AA", "KK"], 0.5), painted(["QQ", "JJ"])), "KK+:0.5,QQ-JJ");
  assert.match(textOf(painted(HANDS, 0.5)), /^22\+:0\.5,A2s\+:0\.5,/);
});

test("a hand held in some suits keeps the server's text, and breaks a run", () => {
  const cells = cellsAsRead({ AA: 1, KK: ["KhKd", 0.167], QQ: 1, JJ: ["JJ:0.5", 0.5] });
  assert.equal(rangeText(cells), "AA,QQ,JJ:0.5,KhKd");
  assert.equal(cells.get("KK").fill, 0.167);
});

test("the share counts each hand's combos by their weight", () => {
  assert.equal(shareOf(new Map([...painted(["AA"]), ...painted(["AKo"], 0.5)]), RANKING), 12 / 22);
});

test("the slider takes the hands that come nearest, and at least one above zero", () => {
  const counts = [0, 1, 7.9, 8.1, 15.9, 16.1, 22].map((combos) => bestCells(combos / 0.22, RANKING).size);
  assert.deepEqual(counts, [0, 1, 1, 2, 2, 3, 3]);
});

test("a filter keeps the parts that have no control, and no kicker that its top pair covers", () => {
  const ticked = [
    ["top_pair", 0.5],
    ["top_pair_top_kicker", 1],
    ["top_pair_weak_kicker", 0.5],
  ];
  assert.equal(filterText(ticked, "equity<20", "flush"), "top_pair:0.5,top_pair_top_kicker,flush,equity<20");
  assert.equal(filterText([], "", "flush"), "");
});
