// A chest's tables as the text that the server reads and writes. A table is { name, mode, rows }, and a row is its
// name, value, amount and price.
import { quoted, splitAtLast, unquoted } from "./text.js";

const CELL = /(?:^|;)("(?:[^"]|"")*"|[^;]*)/g;
const PLAIN_VALUE = /^\d[\d.,/% ]*$|^всегда$|^always$/i;

/** All five cells stay where fewer could be read as another kind of table. */
function lineOf(table, cells) {
  const line = [table, ...cells].map((cell) => quoted(cell, /[;"]/)).join(";");
  const isPlain = table && /^\p{L}/u.test(cells[0]) && PLAIN_VALUE.test(cells[1]) && !PLAIN_VALUE.test(cells[0]);
  return isPlain ? line.replace(/;+$/, "") : line;
}

/** A blank row stays as a blank line, so that the server's line numbers are those of the rows. */
export function treeText(tables) {
  const lines = tables.flatMap(({ name, rows }) => {
    const isEmpty = !rows.flat().some(Boolean);
    return rows.map((cells, place) => (cells.some(Boolean) || (isEmpty && !place) ? lineOf(name, cells) : ""));
  });
  return lines.join("\n").trimEnd();
}

export const modesText = (tables) =>
  tables
    .filter(({ name, mode }) => name && mode)
    .map(({ name, mode }) => `${name}:${mode}`)
    .join("\n");

/** Each of `rows` starts with its table's name. `modes` are pairs of a name and a mode. */
export function tablesOf(rows, modes = []) {
  const tables = new Map();
  const modeOf = new Map(modes);
  for (const [name, ...cells] of rows) {
    if (!tables.has(name)) tables.set(name, { name, mode: modeOf.get(name) ?? "", rows: [] });
    tables.get(name).rows.push(cells);
  }
  return [...tables.values()];
}

/** From the inputs as the server spells them. */
export function tablesOfInputs({ table, mode = [] }) {
  const rows = table.split("\n").map((line) => [...line.matchAll(CELL)].map(([, cell]) => unquoted(cell)));
  return tablesOf(
    rows,
    mode.map((text) => splitAtLast(text, ":")),
  );
}

/** Each table after the first one that rolls it, with its depth and its callers. Those apart from `root` come last. */
export function inTreeOrder(tables, root) {
  const byName = new Map(tables.toReversed().map((table) => [table.name, table]));
  const callers = new Map(tables.map((table) => [table, []]));
  const calls = (table) => [...new Set(table.rows.map(([name]) => name && byName.get(name)).filter(Boolean))];
  for (const table of tables) for (const called of calls(table)) callers.get(called).push(table.name);
  const placed = new Map();
  function visit(table, depth) {
    if (placed.has(table)) return;
    placed.set(table, { table, depth, callers: callers.get(table) });
    for (const called of calls(table)) visit(called, depth + 1);
  }
  const tops = tables.filter((table) => !callers.get(table).length);
  for (const table of [byName.get(root) ?? tables[0], ...tops, ...tables]) visit(table, 0);
  return [...placed.values()];
}

export function unusedName(wanted, taken) {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
  return name;
}

/** Pasted tables as a branch of a tree: the first takes the name `into`, and the others avoid the names `taken`. */
export function grafted(tables, into, taken) {
  const names = new Map();
  const used = new Set(taken);
  for (const [place, { name }] of tables.entries()) {
    names.set(name, place ? unusedName(name, used) : into);
    used.add(names.get(name));
  }
  return tables.map(({ name, mode, rows }) => ({
    name: names.get(name),
    mode,
    rows: rows.map(([called, ...cells]) => [names.get(called) ?? called, ...cells]),
  }));
}

const IS_ONE_TABLE = /^\s*\{|;.*;/; // even on one line
const IS_TABLE = /^\s*\{|[;|]/;
const ENDS_IN_A_VALUE = /\D,\s*\d|\d\s?[%/]|\s\s\d/;
const FITS_COLUMN = [/^/, /^$|^[~≈]?\d|^всегда$|^always$/i, /^$|^\d[\d\s.–—-]*$/, /^$|^\d[\d\s.,]*$/];

/**
 * What a paste does. Plain "cells" fill the grid from the caret, whole "rows" in its own columns go in as new ones, and
 * a "table" is for the server to read. One cell gives null: the browser pastes it.
 */
export function kindOfTreePaste(pasted, lines, column) {
  const width = lines[0].length;
  if (!width || (lines.length === 1 && width === 1)) return IS_ONE_TABLE.test(pasted) ? "table" : null;
  if (width === 1) {
    const withValues = lines.filter(([line]) => !column && ENDS_IN_A_VALUE.test(line));
    return IS_TABLE.test(pasted) || 2 * withValues.length >= lines.length ? "table" : "cells";
  }
  const fits = (cell, place) => FITS_COLUMN[column + place]?.test(cell);
  if (!lines.every((cells) => cells.every(fits))) return "table";
  return column ? "cells" : "rows";
}
