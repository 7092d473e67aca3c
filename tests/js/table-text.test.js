import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf, tableText } from "../../static/js/logic/table-text.js";
import { tidy } from "../../static/js/logic/text.js";

test("names with separators and quotes come back as they were", () => {
  const rows = [
    ["Меч; острый", "1/8"],
    ['Щит "Заря"', "2,5"],
    ["Лук", ""],
  ];
  assert.equal(tableText(rows), '"Меч; острый";1/8\n"Щит ""Заря""";2,5\nЛук;');
  assert.deepEqual(rowsOf(tableText(rows)), rows);
});

test("a blank row keeps its line, except at the end", () => {
  const blank = ["", ""];
  assert.equal(tableText([blank, ["Меч", "1"], blank, ["", "2"], blank]), "\nМеч;1\n\n;2");
});

test("a cell has single spaces, and none at its ends", () => {
  assert.equal(tidy(" Меч \u00a0\tзари\n"), "Меч зари");
});
