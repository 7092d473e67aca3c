import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAfter, daysUntil } from "../../static/js/logic/days.js";

process.env.TZ = "Europe/Berlin";

test("days go by the calendar, at any hour and across a change of the clocks", () => {
  for (const now of [new Date(2027, 2, 20, 0, 5), new Date(2027, 2, 20, 23, 55)]) {
    assert.equal(daysUntil("2027-04-01", now), 12);
    assert.equal(daysUntil("2027-03-19", now), -1);
    assert.equal(dateAfter(12, now), "2027-04-01");
  }
});

test("what no date field can hold is no date", () => {
  assert.equal(dateAfter(10 ** 12, new Date()), "");
  assert.ok(Number.isNaN(daysUntil("", new Date())));
});
