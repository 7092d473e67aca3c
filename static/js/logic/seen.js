// The text of a deck's seen cards, and whether it still belongs to the deck after an edit.
const SAME_DECK = 2 / 3; // of its cards stay through an edit
const LEADING_COUNT = /^(# )?\d{1,3}[xх]?(?!\d)\s*/;

function linesOf(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter(Boolean);
}

/** The copies of this card on a line: as the server read it, or as a tap wrote it since. */
function copiesOn(line, name, sightings) {
  const [read, copies] = sightings.get(line) ?? [line.replace(/^\d+ /, ""), parseInt(line, 10)];
  return read === name ? copies || 0 : 0;
}

/**
 * The text with one copy more or fewer, and the card's new total; null if the deck doesn't hold that many.
 * `sightings` maps each line that the server has read to its [name, copies].
 */
export function withSeen(text, { name, held }, step, sightings) {
  const lines = linesOf(text);
  const copies = lines.map((line) => copiesOn(line, name, sightings));
  const total = copies.reduce((sum, each) => sum + each, step);
  if (total < 0 || total > held) return null;

  const place = copies.findLastIndex(Boolean);
  if (place < 0) lines.push(`1 ${name}`);
  else lines[place] = copies[place] + step ? `${copies[place] + step} ${name}` : "";
  return { text: lines.filter(Boolean).join("\n"), total };
}

const namesIn = (lines) => new Set(lines.map((line) => line.toLowerCase().replace(LEADING_COUNT, "")));
const isCardLike = (line) => /\d/.test(line);

export function isAnotherDeck(before, after) {
  const cards = linesOf(before).filter(isCardLike);
  const [old, fresh] = [namesIn(cards.length > 1 ? cards : linesOf(before)), namesIn(linesOf(after))];
  const stayed = [...old].filter((name) => fresh.has(name)).length;
  return stayed < Math.max(Math.min(SAME_DECK * old.size, old.size - 1), 1);
}
