import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../../static/js/logic/pasted.js";
import {
  grafted,
  inTreeOrder,
  kindOfTreePaste,
  modesText,
  tablesOfInputs,
  treeText,
} from "../../static/js/logic/tree-text.js";

const table = (name, ...called) => ({ name, mode: "", rows: called.map((each) => [each, "1", "", ""]) });

test("a row keeps all five cells unless it plainly has a name and a value", () => {
  const rows = [
    ["Меч", "5%", "", ""],
    ["", "", "", ""],
    ["10", "5", "", ""],
    ['a;"b"', "", "", ""],
  ];
  const text = treeText([
    { name: "Босс", rows },
    { name: "Пусто", rows: [["", "", "", ""]] },
  ]);
  assert.equal(text, 'Босс;Меч;5%\n\nБосс;10;5;;\nБосс;"a;""b""";;;\nПусто;;;;');
});

test("the server's inputs come back as the same text", () => {
  const inputs = { table: 'т:1;"a;""b""";1;;5\nБ;Меч;2', mode: ["т:1:independent"] };
  const tables = tablesOfInputs(inputs);
  assert.deepEqual([treeText(tables), modesText(tables)], [inputs.table, inputs.mode[0]]);
});

test("a table comes after its first caller, and a circle ends", () => {
  const tables = [table("C", "x"), table("A", "B", "C"), table("Z", "Z"), table("B", "C", "A")];
  const placed = inTreeOrder(tables, "A").map(({ table, depth, callers }) => `${table.name}${depth}${callers}`);
  assert.deepEqual(placed, ["A0B", "B1A", "C2A,B", "Z0Z"]);
});

test("grafted tables take no name that is in use", () => {
  const branch = grafted([table("file", "Пул 1"), table("Пул 1", "x")], "Редкое", new Set(["Пул 1", "Редкое"]));
  assert.deepEqual(branch, [table("Редкое", "Пул 1 2"), table("Пул 1 2", "x")]);
});

test("only plain cells are pasted without the server", () => {
  const kinds = [
    ["Меч", 0, null],
    ["Меч\nЩит", 0, "cells"],
    ["Зелье 2\nЩит", 0, "cells"],
    ["1,5\n2", 1, "cells"],
    ["Меч\t5%\nЩит\t1/8", 0, "rows"],
    ["Лук\t3\t\t40", 0, "rows"],
    ["5\t1-2\t20", 1, "cells"],
    ["Предмет\tВес\nМеч\t5", 0, "table"],
    ["Bones\t1\tAlways\t90", 0, "table"],
    ["Босс;Меч;1", 0, "table"],
    ["Меч,5\nЩит,7", 0, "table"],
    ["Меч 5%\nЩит 7%", 0, "table"],
    ['{"pools": []}', 2, "table"],
    ["{{DropsLine|name=a|rarity=1/2}}", 0, "table"],
  ];
  for (const [text, column, kind] of kinds)
    assert.equal(kindOfTreePaste(text, cellsOf(text, true), column), kind, text);
});
