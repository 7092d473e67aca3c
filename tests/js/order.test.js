import assert from "node:assert/strict";
import { test } from "node:test";
import { sorted } from "../../static/js/logic/order.js";

const row = (hand, figure) => ({
  cells: [
    { tagName: "TH", textContent: hand },
    { tagName: "TD", textContent: figure },
  ],
});
const handsOf = (rows) => rows.map(({ cells }) => cells[0].textContent).join(" ");

test("figures sort as numbers, in either language", () => {
  for (const [low, middle, high] of [
    ["9,75\u00a0%", "10,5\u00a0%", "1\u00a0000"],
    ["9.75%", "10.5%", "100%"],
  ]) {
    const rows = [row("KK", middle), row("AA", high), row("QQ", low)];
    assert.equal(handsOf(sorted(rows, 1, 1)), "QQ KK AA");
    assert.equal(handsOf(sorted(rows, 1, -1)), "AA KK QQ");
  }
});

test("headings sort as text", () => {
  assert.equal(handsOf(sorted([row("K2s"), row("A9s"), row("32o")], 0, 1)), "32o A9s K2s");
});

test("figures that round alike keep their order, and turn over with the column", () => {
  const rows = [row("AA", "85"), row("AKs", "67"), row("77", "67")];
  assert.equal(handsOf(sorted(rows, 1, 1, false)), "AKs 77 AA");
  assert.equal(handsOf(sorted(rows, 1, 1, true)), "77 AKs AA");
});
