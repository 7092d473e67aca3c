// A sandboxed frame or a strict browser has no localStorage; the site then simply forgets.

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`rasklad:${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether it could. */
export function remember(key, value) {
  try {
    localStorage.setItem(`rasklad:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
