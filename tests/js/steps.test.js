import assert from "node:assert/strict";
import { test } from "node:test";
import { Steps } from "../../static/js/logic/steps.js";

function editor(form) {
  const steps = new Steps((names) => Object.fromEntries(names.map((name) => [name, form[name]])));
  const tap = (changes) => {
    steps.keep(Object.keys(changes));
    Object.assign(form, changes);
  };
  return { steps, tap, undo: () => Object.assign(form, steps.undo()), redo: () => Object.assign(form, steps.redo()) };
}

test("undo and redo walk through the taps, and stop at the ends", () => {
  const { steps, tap, undo, redo } = editor({ pot: ["1"] });
  tap({ pot: ["2"] });
  tap({ pot: ["3"] });
  assert.deepEqual(
    [undo, undo, undo].flatMap((move) => move().pot),
    ["2", "1", "1"],
  );
  assert.deepEqual([steps.canUndo, steps.canRedo], [false, true]);
  assert.deepEqual(
    [redo, redo, redo].flatMap((move) => move().pot),
    ["2", "3", "3"],
  );
  assert.deepEqual([steps.canUndo, steps.canRedo], [true, false]);
});

test("undo leaves other fields alone, and redo brings back what was typed since", () => {
  const form = { pot: ["1"], call: ["1"] };
  const { tap, undo, redo } = editor(form);
  tap({ pot: ["2"] });
  Object.assign(form, { pot: ["25"], call: ["7"] });
  assert.deepEqual(undo(), { pot: ["1"], call: ["7"] });
  assert.deepEqual(redo(), { pot: ["25"], call: ["7"] });
});

test("a new tap ends redo", () => {
  const { steps, tap, undo } = editor({ pot: ["1"] });
  tap({ pot: ["2"] });
  undo();
  tap({ pot: ["3"] });
  assert.equal(steps.canRedo, false);
});

test("the same inputs are kept once", () => {
  const { steps, tap, undo } = editor({ pot: ["1"] });
  steps.keep(["pot"]);
  tap({ pot: ["2"] });
  undo();
  assert.equal(steps.canUndo, false);
});

test("only the last hundred steps are kept", () => {
  const { steps, tap, undo } = editor({ pot: ["0"] });
  for (let pot = 1; pot <= 130; pot++) tap({ pot: [`${pot}`] });
  while (steps.canUndo) undo();
  assert.deepEqual(undo().pot, ["30"]);
});
