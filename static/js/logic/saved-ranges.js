// Named ranges as the browser stores them: { version: 1, ranges: [{ name, text }] }. See docs/using.md.
const VERSION = 1;

export const tidyName = (name) => name.normalize().trim().replace(/\s+/g, " ");
const isCalled = (range, name) => range.name.toLowerCase() === name.toLowerCase();
const isRange = (range) => typeof range?.name === "string" && typeof range.text === "string";

/** A later release's ranges, which this one must not write over. */
export const isNewer = (stored) => stored?.version > VERSION;

export const rangesIn = (stored) =>
  stored?.version === VERSION && Array.isArray(stored.ranges) ? stored.ranges.filter(isRange) : [];

export const storable = (ranges) => ({ version: VERSION, ranges });

export const named = (ranges, name) => ranges.find((range) => isCalled(range, name));

export const without = (ranges, name) => ranges.filter((range) => !isCalled(range, name));

export const withRange = (ranges, range) =>
  [...without(ranges, range.name), range].sort((one, other) =>
    one.name.localeCompare(other.name, [], { numeric: true }),
  );
