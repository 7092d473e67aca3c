// Controls for ways to succeed. Each row keeps its text in a hidden field, rewritten on every change.
import { all, changed, copyOf, element, form, on, readingOf } from "./dom.js";
import { needFrom, wayText } from "./logic/combo-text.js";
import { keep } from "./undo.js";

export const listOf = (name) => form.querySelector(`[data-field="${name}"] .combo-rows`);
export const textOf = (row) => row.querySelector("[name]");

const ways = listOf("need");
const fields = all(".combo-rows", form).map((list) => list.parentElement.dataset.field);
const chosen = new WeakMap(); // a term's list -> what it counts
const written = new Map(); // a way's text -> its conditions, so that an undo needn't wait for the server to read them
let page;

function addTerm(condition, item) {
  const term = copyOf("#term-controls");
  chosen.set(term, item);
  condition.querySelector(".terms").append(term);
  return term;
}

function unusedItem(within) {
  const used = all("[data-term]", within).map((term) => chosen.get(term));
  return page.items().find((item) => !used.includes(item)) ?? page.items()[0];
}

function addCondition(way, need) {
  const condition = copyOf("#condition-controls");
  const items = need?.names.map(page.itemNamed) ?? [unusedItem(way)];
  if (need) [condition.children[1].value, condition.children[2].value] = [need.sign, need.count];
  for (const item of items) addTerm(condition, item);
  way.querySelector(".conditions").append(condition);
  return condition;
}

function equipWay(row, needs = [null]) {
  row.prepend(copyOf("#way-controls"));
  for (const need of needs) addCondition(row, need);
}

/** Text that the controls can't show stays as it came. */
function showWay(row, needs) {
  const text = textOf(row);
  const hasControls = Boolean(needs) || !text.value;
  row.querySelector(".way")?.remove();
  text.classList.toggle("shown", !hasControls);
  if (hasControls) equipWay(row, needs);
  if (needs) written.set(text.value, needs);
}

export function drawTerms() {
  for (const term of all("[data-term]", ways)) {
    const item = chosen.get(term);
    term.replaceChildren(...page.options(Boolean(term.previousSibling)));
    if (!page.items().includes(item)) term.append(new Option(page.nameOf(item), -1));
    if (term.parentElement.children.length > 1) term.append(new Option(term.dataset.drop, "drop"));
    term.value = page.items().indexOf(item);
  }
}

function needOf({ children: [terms, sign, count] }) {
  const names = [...terms.children].map((term) => page.nameOf(chosen.get(term)));
  return needFrom(names, sign.value, count.value);
}

export function write() {
  page.writeRows?.();
  for (const row of all(".combo-row:has(.way)", ways)) {
    const needs = all(".condition", row).map(needOf);
    textOf(row).value = wayText(needs);
    written.set(textOf(row).value, needs);
  }
}

function refresh() {
  for (const list of fields.map(listOf)) {
    const { field, most } = list.parentElement.dataset;
    [...list.children].forEach((row, place) => {
      const note = row.lastElementChild;
      note.id = `note-${field}-${place}`;
      textOf(row).setAttribute("aria-describedby", note.id);
    });
    form.querySelector(`[data-add="${field}"]`).disabled = list.children.length >= Number(most);
  }
  drawTerms();
}

function addRow(name) {
  const ariaLabel = listOf(name).parentElement.querySelector(".label").textContent;
  const text = element("input", { type: "text", name, className: "no-js", ariaLabel });
  const row = element("div", { className: "combo-row" }, text, element("div", { className: "note" }));
  listOf(name).append(row);
  (name === "need" ? equipWay : page.equipRow)(row);
  return row;
}

/** Change the controls on a click; the handler returns where the focus should go. */
function onEdit(selector, handle) {
  on("click", selector, (button) => {
    const made = handle(button);
    refresh();
    write();
    changed();
    (made.matches("select, button") ? made : made.querySelector("input:not(.no-js), select")).focus();
  });
}

onEdit("#inputs [data-add]", (button) => addRow(button.dataset.add));
onEdit("[data-add-condition]", (button) => addCondition(button.closest(".way")));
onEdit("[data-add-term]", (button) => addTerm(button.parentElement, unusedItem(button.parentElement)));
onEdit("[data-remove]", (button) => {
  const row = button.closest(".combo-row");
  const name = textOf(row).name;
  keep(...fields);
  button.closest(button.dataset.remove).remove();
  if (name === "need" && !row.querySelector(".condition")) row.remove();
  return listOf(name).children.length ? form.querySelector(`[data-add="${name}"]`) : addRow(name);
});

function dropTerm(term) {
  keep(...fields);
  term.remove();
  drawTerms();
}

ways.addEventListener("input", ({ target }) => {
  if (target.name) return; // the text itself was set, and the controls follow it
  if (target.matches("[data-term]") && target.value === "drop") dropTerm(target);
  else if (target.matches("[data-term]")) chosen.set(target, page.items()[target.value] ?? chosen.get(target));
  write();
});

form.addEventListener("filling", ({ detail }) => {
  for (const name of fields.filter((each) => each in detail)) {
    listOf(name).replaceChildren();
    for (let row = 0; row < Math.max(detail[name].length, 1); row++) addRow(name);
  }
  refresh();
});

form.addEventListener("filled", ({ detail }) => {
  if (!fields.some((name) => name in detail)) return;
  page.readRows?.();
  for (const row of ways.children) showWay(row, written.get(textOf(row).value));
  refresh();
});

// A draft from before a reload, or a preset, gets its controls once the server has read it.
document.addEventListener("answered", () => {
  const unread = all(".shown:not(:focus)", ways).filter((text) => readingOf(text).needs);
  for (const text of unread) showWay(text.parentElement, readingOf(text).needs);
  if (unread.length) refresh();
});

/**
 * The page says what a condition can count: `items()`, `itemNamed(name)`, `nameOf(item)`, and `options(isAdded)`,
 * whose values are places among the items. With a second list of rows it adds `equipRow`, `readRows` and `writeRows`.
 */
export function editWays(ownPage) {
  page = ownPage;
  for (const row of ways.children) showWay(row, readingOf(textOf(row)).needs);
  refresh();
}
