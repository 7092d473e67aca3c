import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreOf, withTry } from "../../static/js/logic/progress.js";

test("only a problem's first try counts", () => {
  const progress = withTry(withTry(withTry({}, "odds", "1:1", false), "odds", "1:1", true), "odds", "1:2", true);
  assert.deepEqual(scoreOf(progress, "odds"), { right: 1, tried: 2 });
  assert.deepEqual(scoreOf(progress, "icm"), { right: 0, tried: 0 });
});

test("version 1 opens whole", () => {
  const stored = JSON.parse('{"pot-odds":{"7:1":true,"7:2":false},"icm":{"1:3":true}}');
  assert.deepEqual(scoreOf(withTry(stored, "icm", "2:1", true), "pot-odds"), { right: 1, tried: 2 });
});

test("damaged storage starts afresh", () => {
  for (const stored of [7, "text", [], { odds: "text" }]) {
    assert.deepEqual(scoreOf(withTry(stored, "odds", "1:1", true), "odds"), { right: 1, tried: 1 });
  }
});
