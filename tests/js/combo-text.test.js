import assert from "node:assert/strict";
import { test } from "node:test";
import { groupCells, groupText, needFrom, wayText } from "../../static/js/logic/combo-text.js";

test("a group is its name and count, or nothing while both are empty", () => {
  assert.deepEqual(
    [groupText("Земли", "24"), groupText("Земли", ""), groupText("", "4"), groupText("", "")],
    ["Земли:24", "Земли:", ":4", ""],
  );
});

test("a colon stays in a name, and can't move text from the count into it", () => {
  assert.deepEqual(groupCells(groupText("I:P Маскарена", "1:2")), ["I:P Маскарена", "1;2"]);
  assert.deepEqual(groupCells("Земли"), ["Земли", ""]);
});

test("a way joins groups with plus and conditions with commas", () => {
  assert.equal(wayText([needFrom(["A", "B"], ">=", "1"), needFrom(["C"], "=", "0")]), "A+B>=1,C=0");
});

test("a name that holds a sign of the notation is quoted", () => {
  for (const sign of "+,<>=≥≤*") assert.equal(wayText([needFrom([`A${sign}B`], "=", "1")]), `"A${sign}B"=1`);
  assert.equal(wayText([needFrom(['"A"'], "=", "1")]), '"""A"""=1');
});

test("a comma in a count doesn't start another condition", () => {
  assert.equal(wayText([needFrom(["A"], "<=", "1,5")]), "A<=1.5");
});
