// Whole days by the visitor's own calendar. They are counted in UTC, where no day is an hour short or long.
const DAY = 86_400_000;
const LAST = Date.UTC(9999, 11, 31);
const midnight = (now) => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());

/** To a date as a date field spells it. Negative for the past, and NaN for no date. */
export const daysUntil = (date, now) => (Date.parse(`${date}T00:00:00Z`) - midnight(now)) / DAY;

/** Empty if no date field can show it. */
export function dateAfter(days, now) {
  const time = midnight(now) + days * DAY;
  return time <= LAST ? new Date(time).toISOString().slice(0, 10) : "";
}
