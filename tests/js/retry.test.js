import assert from "node:assert/strict";
import { test } from "node:test";
import { retryDelay } from "../../static/js/logic/retry.js";

test("it waits at least as long as the server asked", () => {
  assert.equal(retryDelay("2", 0, 0), 2000);
  assert.equal(retryDelay("60", 3, 0), 60_000);
  assert.equal(retryDelay("2", 0, 1), 3000);
});

test("it backs off, up to a limit", () => {
  assert.equal(retryDelay("2", 2, 0), 4500);
  assert.equal(retryDelay("2", 50, 0), 15_000);
});

test("a proxy's refusal may give no number", () => {
  assert.equal(retryDelay(null, 0, 0), 2000);
  assert.equal(retryDelay("Fri, 25 Dec 2026 16:00:00 GMT", 0, 0), 2000);
});
