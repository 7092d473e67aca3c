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

// Not every browser lets a page that is leaving write to its history entry, so last words go to the tab's storage.
const partingKey = () => `rasklad:parting:${location.href}`;

export function leaveForReturn(value) {
  try {
    sessionStorage.setItem(partingKey(), JSON.stringify(value));
  } catch {} // a sandboxed frame has no storage
}

/** What the page left at this address, once. A fresh visit only clears it. */
export function takeOnReturn() {
  try {
    const left = sessionStorage.getItem(partingKey());
    sessionStorage.removeItem(partingKey());
    return isReturn ? JSON.parse(left) : null;
  } catch {
    return null;
  }
}
