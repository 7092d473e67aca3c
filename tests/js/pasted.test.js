import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, kindOfPaste, withPlainNewlines } from "../../static/js/logic/pasted.js";

const AMID_WORK = { column: 0, isFirstRow: false, hasNoWork: false };
const FIRST_CELL = { isFirstRow: true };

test("any system's newlines are read, and the last ones go", () => {
  assert.equal(withPlainNewlines("a\r\nb\r\rc\n\r\n"), "a\nb\n\nc");
});

test("cells are trimmed and unquoted, short lines are padded, and empty columns go", () => {
  assert.deepEqual(cellsOf('\t "Меч ""Заря""" \t\t1\n\tЩит'), [
    ['Меч "Заря"', "1"],
    ["Щит", ""],
  ]);
});

for (const [what, pasted, where, kind] of [
  ["nothing", " \n\t", {}, null],
  ["one cell", "Меч;1", FIRST_CELL, null],
  ["names", "Меч\nЩит", FIRST_CELL, "down"],
  ["anything of one column among the values", "1/8\n5%", { column: 1 }, "down"],
  ["two columns in the first cell", "Меч\t1\nЩит\t9", FIRST_CELL, "table"],
  ["two columns in the first value", "Меч\t1\nЩит\t9", { isFirstRow: true, column: 1 }, "rows"],
  ["two columns lower down", "Меч\t1\nЩит\t", {}, "rows"],
  ["one row in the first cell", "Меч\t1", FIRST_CELL, "rows"],
  ["a heading", "Предмет\tВес\nМеч\t1", {}, "unclear"],
  ["three columns", "1\tМеч\t5\n2\tЩит\t9", {}, "unclear"],
  ["values after a separator", "Меч;1\nЩит;9", {}, "unclear"],
  ["values after a dash", "Меч — 1\nЩит — 9", FIRST_CELL, "table"],
  ["percentages", "Меч 1%\nЩит 9%", FIRST_CELL, "table"],
  ["names of which few look like values", "Меч: 2\nЩит\nЛук", FIRST_CELL, "down"],
  ["numbers after a space, over typed work", "Меч 1\nЩит 9", FIRST_CELL, "down"],
  ["numbers after a space, over no work", "Меч 1\nЩит 9", { isFirstRow: true, hasNoWork: true }, "table"],
  ["one name with numbers", "Зелье 1\nЗелье 2", { isFirstRow: true, hasNoWork: true }, "down"],
]) {
  test(`a paste of ${what}: ${kind}`, () =>
    assert.equal(kindOfPaste(cellsOf(pasted), { ...AMID_WORK, ...where }), kind));
}
