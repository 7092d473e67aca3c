// The painted grid as range text. It must write what the engine's `write_range` does, and a browser test holds it to that.
const RANKS = [..."AKQJT98765432"];

export const HANDS = RANKS.flatMap((row, down) =>
  RANKS.map((column, across) =>
    down === across ? row + row : down < across ? `${row}${column}s` : `${column}${row}o`,
  ),
);

/** The hands of a deck's own grid, row by row. Its ranking lists each as [hand, combos]. */
export function handsIn(ranking) {
  const ranked = new Map(ranking);
  return HANDS.filter((hand) => ranked.has(hand));
}

const LINES = [
  RANKS.map((rank) => rank + rank),
  ...["s", "o"].flatMap((kind) => RANKS.map((high, place) => RANKS.slice(place + 1).map((low) => high + low + kind))),
];

/** `cells` maps a hand to { text, fill }; a hand held in some suits only keeps the text that it came with. */
export function rangeText(cells, deckHands = HANDS) {
  const weightOf = (hand) => {
    if (!cells.has(hand)) return null;
    const [name, weight = "1"] = cells.get(hand).text.split(":");
    return name === hand ? weight : null;
  };
  if (deckHands.every((hand) => weightOf(hand) === "1")) return "random";
  const parts = [];
  for (const line of LINES) {
    for (let first = 0, last = 0; first < line.length; first = ++last) {
      const weight = weightOf(line[first]);
      if (weight === null) continue;
      while (last + 1 < line.length && weightOf(line[last + 1]) === weight) last++;
      const run = first === last ? line[first] : first ? `${line[first]}-${line[last]}` : `${line[last]}+`;
      parts.push(weight === "1" ? run : `${run}:${weight}`);
    }
  }
  const bySuit = HANDS.filter((hand) => cells.has(hand) && weightOf(hand) === null);
  return [...parts, ...bySuit.map((hand) => cells.get(hand).text)].join(",");
}
