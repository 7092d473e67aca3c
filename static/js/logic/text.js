const QUOTED = /^"((?:[^"]|"")*)"$/;

export const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** Quoted as in CSV, if it holds one of these signs. */
export const quoted = (text, signs) => (signs.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const unquoted = (text) => text.match(QUOTED)?.[1].replaceAll('""', '"') ?? text;

/** A name and a value. The name may hold the separator too. */
export function splitAtLast(text, separator) {
  const cut = text.lastIndexOf(separator);
  return cut < 0 ? [text, ""] : [text.slice(0, cut), text.slice(cut + 1)];
}
