// What this entry of the browser's history remembers, for a reload and for Back. It is never part of a link.
const isReturn = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
const memory = (isReturn && history.state?.rasklad) || {};

export const recallHere = (key) => memory[key];

/** Store the memory, and replace the address if one is given. */
export function saveVisit(address = location.href) {
  try {
    history.replaceState({ rasklad: memory }, "", address);
  } catch {} // Safari rations these calls, and the next one catches up
}

/** Keep a value with the next save. */
export function noteHere(key, value) {
  memory[key] = value;
}

export function rememberHere(key, value) {
  noteHere(key, value);
  saveVisit();
}
