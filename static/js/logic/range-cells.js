// The grid's cells: a Map from a hand to { text, fill }. A ranking lists [hand, combos] from the best hand down.
const combosIn = (ranking) => ranking.reduce((sum, [, combos]) => sum + combos, 0);

export const cellOf = (hand, weight) => ({ text: weight === 1 ? hand : `${hand}:${weight}`, fill: weight });

/** The server sends a whole hand as 1, and any other as [text, fill]. */
export function cellsAsRead(read) {
  const asRead = (hand, cell) => (cell === 1 ? cellOf(hand, 1) : { text: cell[0], fill: cell[1] });
  return new Map(Object.entries(read).map(([hand, cell]) => [hand, asRead(hand, cell)]));
}

export const shareOf = (cells, ranking) =>
  ranking.reduce((sum, [hand, combos]) => sum + combos * (cells.get(hand)?.fill ?? 0), 0) / combosIn(ranking);

/** The same rule as the server's: as many hands as come nearest to the percentage. */
export function bestCells(percent, ranking) {
  const cells = new Map();
  let missing = (percent * combosIn(ranking)) / 100;
  for (const [hand, combos] of ranking) {
    if (missing <= (cells.size ? combos / 2 : 0)) break;
    cells.set(hand, cellOf(hand, 1));
    missing -= combos;
  }
  return cells;
}
