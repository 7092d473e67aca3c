const isKicker = (key) => key.startsWith("top_pair_");

/**
 * A street's filter from its ticked parts, each a key and a weight. `rest` is the text of the parts that have no control,
 * and `unseen` that of ticked rows that this board lacks, which go with the last tick on screen.
 */
export function filterText(parts, rest, unseen) {
  const topPair = new Map(parts).get("top_pair") ?? 0;
  const needed = parts.filter(([key, weight]) => !isKicker(key) || weight > topPair);
  const ticked = needed.map(([key, weight]) => (weight === 1 ? key : `${key}:${weight}`));
  return [...ticked, ticked.length && unseen, rest].filter(Boolean).join(",");
}
