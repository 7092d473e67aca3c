import assert from "node:assert/strict";
import { test } from "node:test";
import { isAnotherDeck, withSeen } from "../../static/js/logic/seen.js";

const see = (text, step, read = []) => withSeen(text, { name: "Шок", held: 4 }, step, new Map(read));

test("a first copy gets a line, and later ones count on it", () => {
  assert.deepEqual(see(" 2 Гора \n\n", 1), { text: "2 Гора\n1 Шок", total: 1 });
  assert.deepEqual(see("1 Шок\n2 Гора", 1), { text: "2 Шок\n2 Гора", total: 2 });
});

test("the last copy takes its line away", () => {
  assert.deepEqual(see("1 Шок\n2 Гора", -1), { text: "2 Гора", total: 0 });
});

test("lines count as the server read them, and only the last one changes", () => {
  assert.deepEqual(see("шок x2\n1 Шок", 1, [["шок x2", ["Шок", 2]]]), { text: "шок x2\n2 Шок", total: 4 });
});

test("the total stays between none and the copies in the deck", () => {
  assert.equal(see("3 Шок\n1 Шок", 1), null);
  assert.equal(see("1 Шоковая волна", -1), null);
});

const DECK = "Deck\n4 Shock\n4 Opt\n4 Duress\n4 Negate\n20 Island\n24 Mountain";

for (const [what, before, after, isAnother] of [
  ["other counts, case and notation", "4 Shock\n4 Opt\n20 Island", "3x SHOCK\n# 4 Opt\n21 island", false],
  ["two cards of six changed", DECK, DECK.replace("Opt", "Ponder").replace("Duress", "Bolt"), false],
  ["three cards of six changed", DECK, "Deck\n4 Shock\n20 Island\n24 Mountain\n12 Elf", true],
  ["one card of two changed", "4 Shock\n56 Mountain", "4 Shoc\n56 Mountain", false],
  ["the only card changed", "60 Mountain", "60 Island", true],
  ["a name added to a list without counts", "Shock\nOpt\nIsland", "Shock\nOpt\nIsland\nBolt", false],
]) {
  test(`${what}: ${isAnother ? "another" : "the same"} deck`, () =>
    assert.equal(isAnotherDeck(before, after), isAnother));
}
