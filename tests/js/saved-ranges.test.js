import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isNewer, named, rangesIn, storable, tidyName, withRange } from "../../static/js/logic/saved-ranges.js";

const released = JSON.parse(readFileSync(new URL("../pages/released/ranges-1.json", import.meta.url)));
const names = (ranges) => ranges.map(({ name }) => name);

test("what the first version stored still opens, and is written back the same", () => {
  assert.equal(named(rangesIn(released), "Колл на баббле").text, "TT+,AQs+,AKo,AQo:0.5,7h6h");
  assert.deepEqual(storable(rangesIn(released)), released);
});

test("damaged storage gives the ranges that are whole", () => {
  for (const stored of [undefined, 5, [], { version: 1, ranges: "AA" }]) assert.deepEqual(rangesIn(stored), []);
  assert.deepEqual(names(rangesIn({ version: 1, ranges: [null, { name: "a" }, { name: "b", text: "AA" }] })), ["b"]);
});

test("only a later version counts as newer", () => {
  assert.deepEqual([undefined, released, { version: 2 }].map(isNewer), [false, false, true]);
});

test("a name is the same whatever its case and spaces, and names are in order", () => {
  const ranges = ["Стол 10", "стол 2", tidyName("  Стол   2 ")].reduce(
    (saved, name) => withRange(saved, { name, text: "AA" }),
    [],
  );
  assert.deepEqual(names(ranges), ["Стол 2", "Стол 10"]);
});
