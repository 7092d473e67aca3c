// What a paste into the grid holds: one column, rows of a name and a value, or a table that only the server can read.
import { unquoted } from "./text.js";

const ENDS_IN_A_VALUE = /(?:[;|:=]|\D,|\s[-–—]|\s)\s*[~≈]?\d[\d.,/ ]*%?\s*\|?$/;
const PLAINLY_A_VALUE = /(?:[;|:=]|\D,|\s[-–—]\s|\s\s)\s*[~≈]?\d|\d\s?[%/]/;

export const withPlainNewlines = (pasted) => pasted.replace(/\r\n?/g, "\n").replace(/\n+$/, "");

/** A spreadsheet's cells, less the columns that are empty throughout: all of them, or only those at the sides. */
export function cellsOf(pasted, keepsGaps = false) {
  const lines = pasted.split("\n").map((line) => line.split("\t").map((cell) => unquoted(cell.trim())));
  const width = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  const used = [...Array(width).keys()].filter((column) => lines.some((cells) => cells[column]));
  const kept = keepsGaps && used.length ? [...Array(used.at(-1) + 1).keys()].slice(used[0]) : used;
  return lines.map((cells) => kept.map((column) => cells[column] ?? ""));
}

/**
 * Whether lines with no tabs hold values as well as names. «Зелье 2» could be a name,
 * so a space alone counts only where there is no typed table to damage.
 */
function holdsValues(lines, spacesCount) {
  const filled = lines.filter(Boolean);
  const most = (test) => filled.filter(test).length >= filled.length / 2;
  if (most((line) => line.includes(";") || line.includes("|") || PLAINLY_A_VALUE.test(line))) return true;
  const stems = new Set(filled.map((line) => line.replace(ENDS_IN_A_VALUE, "")));
  return spacesCount && stems.size > 1 && most((line) => /\p{L}/u.test(line) && ENDS_IN_A_VALUE.test(line));
}

/**
 * What a paste does. One column fills "down" from the caret. A "table" replaces all from the first cell, and elsewhere
 * goes in as new "rows", or is "unclear" until the server has read it. One cell gives null: the browser pastes it.
 */
export function kindOfPaste(lines, { column, isFirstRow, hasNoWork }) {
  const width = lines[0].length;
  if (!width || (lines.length === 1 && width === 1)) return null;
  if (width === 1 && (column === 1 || !holdsValues(lines.flat(), hasNoWork))) return "down";
  if (isFirstRow && column === 0 && lines.length > 1) return "table";
  return width === 2 && lines.every(([, value]) => !value || /\d/.test(value)) ? "rows" : "unclear";
}
