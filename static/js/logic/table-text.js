// A loot table's rows, each a name and a value, as the text that the server reads and writes.
import { quoted, splitAtLast, unquoted } from "./text.js";

const lineOf = (cells) => (cells.some(Boolean) ? cells.map((cell) => quoted(cell, /[;"]/)).join(";") : "");

/** A blank row stays as a blank line, so that the server's line numbers are those of the rows. */
export const tableText = (rows) => rows.map(lineOf).join("\n").trimEnd();

export function rowsOf(canonical) {
  return canonical.split("\n").map((line) => {
    const [name, value] = splitAtLast(line, ";");
    return [unquoted(name), value];
  });
}
