// What a paste into the grid holds: one column, rows of a name and a value, or a table that only the server can read.
const QUOTED = /^"((?:[^"]|"")*)"$/;
const ENDS_IN_A_VALUE = /(?:[;|:=]|\D,|\s[-–—]|\s)\s*[~≈]?\d[\d.,/ ]*%?\s*\|?$/;
const PLAINLY_A_VALUE = /(?:[;|:=]|\D,|\s[-–—]\s|\s\s)\s*[~≈]?\d|\d\s?[%/]/;

const unquoted = (cell) => cell.match(QUOTED)?.[1].replaceAll('""', '"') ?? cell;

/** A spreadsheet's cells, less the columns that are empty throughout. */
export function cellsOf(pasted) {
  const lines = pasted.split("\n").map((line) => line.split("\t").map((cell) => unquoted(cell.trim())));
  const width = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  const used = [...Array(width).keys()].filter((column) => lines.some((cells) => cells[column]));
  return lines.map((cells) => used.map((column) => cells[column] ?? ""));
}

/**
 * Whether lines with no tabs hold values as well as names. «Зелье 2» could be a name,
 * so a space alone counts only where there is no typed table to damage.
 */
export function holdsValues(lines, spacesCount) {
  const filled = lines.filter(Boolean);
  const most = (test) => filled.filter(test).length >= filled.length / 2;
  if (most((line) => line.includes(";") || line.includes("|") || PLAINLY_A_VALUE.test(line))) return true;
  const stems = new Set(filled.map((line) => line.replace(ENDS_IN_A_VALUE, "")));
  return spacesCount && stems.size > 1 && most((line) => /\p{L}/u.test(line) && ENDS_IN_A_VALUE.test(line));
}

function cellsOfCanonical(line) {
  const cut = line.lastIndexOf(";");
  return [unquoted(line.slice(0, cut)), line.slice(cut + 1)];
}

/** The rows as the server reads them, or null if it has any doubt. */
export async function readOnServer(address, pasted) {
  try {
    const reply = await (await fetch(address, { method: "POST", body: new URLSearchParams({ table: pasted }) })).json();
    return reply.inputs && !reply.cautions.length ? reply.inputs.table.split("\n").map(cellsOfCanonical) : null;
  } catch {
    return null;
  }
}
