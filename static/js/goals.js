// Adding, removing and reordering the goals of a gacha plan.
import { all, copyOf, form, on } from "./dom.js";
import { reword } from "./game-words.js";
import { setInputs, textsOf } from "./inputs.js";
import { replaceInputs } from "./undo.js";

const list = form.querySelector(".goals");
const rowOf = (button) => [...list.children].indexOf(button.closest(".goal"));
const focusRow = (row) => list.children[row].querySelector("select").focus({ preventScroll: true });

function renumber() {
  const rows = [...list.children];
  rows.forEach((goal, row) => {
    const [select, note] = all("select, .note", goal);
    const [up, down, remove] = all("button", goal);
    note.id = `note-goal-${row}`;
    select.setAttribute("aria-describedby", note.id);
    select.ariaLabel = list.dataset.name.replace("%s", row + 1);
    up.disabled = row === 0;
    down.disabled = row === rows.length - 1;
    remove.disabled = rows.length === 1;
  });
  for (const add of all("[data-add-goal]", form)) add.disabled = rows.length >= Number(list.dataset.most);
}

form.addEventListener("filling", ({ detail: { goal: texts } }) => {
  if (!texts) return;
  while (list.children.length > Math.max(texts.length, 1)) list.lastElementChild.remove();
  while (list.children.length < texts.length) list.append(copyOf("#blank-goal"));
  renumber();
  reword();
});

on("click", "[data-add-goal]", (button) => {
  setInputs({ goal: [...textsOf("goal").filter(Boolean), button.dataset.addGoal] });
  focusRow(list.children.length - 1);
});

on("click", "[data-remove-goal]", (button) => {
  const row = rowOf(button);
  replaceInputs({ goal: textsOf("goal").filter((_, place) => place !== row) });
  focusRow(Math.min(row, list.children.length - 1));
});

on("click", "[data-move-goal]", (button) => {
  const [goals, row, step] = [textsOf("goal"), rowOf(button), button.dataset.moveGoal];
  const to = row + Number(step);
  [goals[row], goals[to]] = [goals[to], goals[row]];
  setInputs({ goal: goals });
  const again = list.children[to].querySelector(`[data-move-goal="${step}"]:enabled`);
  if (again) again.focus({ preventScroll: true });
  else focusRow(to);
});

renumber();
