/** A street's filter from its ticked parts, each a key and a weight, and the text of those that have no control. */
export function filterText(parts, rest) {
  const ticked = parts.map(([key, weight]) => (weight === 1 ? key : `${key}:${weight}`));
  return [...ticked, ...rest.split(",")].filter(Boolean).join(",");
}
