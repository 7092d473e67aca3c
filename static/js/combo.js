// Controls for a combo's groups and ways. Each row keeps its text in a hidden field, rewritten on every change.
import { all, changed, copyOf, element, form, on, readingOf } from "./dom.js";

const listOf = (name) => form.querySelector(`[data-field="${name}"] .combo-rows`);
const [groups, ways] = [listOf("group"), listOf("need")];
const textOf = (row) => row.querySelector("[name]");
const nameOf = (row) => row.querySelector(".group-controls input").value.trim().replace(/\s+/g, " ");
const quote = (name) => (/[+,<>=≥≤"*]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);
const chosen = new WeakMap(); // a group's list -> the row of the group; it outlives renaming and removal

function addTerm(condition, group) {
  const term = copyOf("#term-controls");
  chosen.set(term, group);
  condition.querySelector(".terms").append(term);
  return term;
}

function unusedGroup(within) {
  const used = all("[data-term]", within).map((term) => chosen.get(term));
  return [...groups.children].find((row) => !used.includes(row)) ?? groups.firstElementChild;
}

function addCondition(way, need) {
  const condition = copyOf("#condition-controls");
  const rows = need?.names.map((name) => [...groups.children].find((row) => nameOf(row) === name)) ?? [unusedGroup(way)];
  if (need) [condition.children[1].value, condition.children[2].value] = [need.sign, need.count];
  rows.forEach((row) => addTerm(condition, row));
  way.querySelector(".conditions").append(condition);
  return condition;
}

function equipGroup(row, cells = ["", ""]) {
  row.prepend(copyOf("#group-controls"));
  all(".group-controls input", row).forEach((input, place) => (input.value = cells[place]));
}

function equipWay(row, needs = [null]) {
  row.prepend(copyOf("#way-controls"));
  needs.forEach((need) => addCondition(row, need));
}

function drawTerms() {
  const rows = [...groups.children];
  for (const term of all("[data-term]", ways)) {
    const own = chosen.get(term);
    const options = rows.map((row, place) => new Option((term.previousSibling ? "+ " : "") + (nameOf(row) || "…"), place, false, row === own));
    if (!rows.includes(own)) options.push(new Option(nameOf(own), "gone", false, true));
    if (term.parentElement.children.length > 1) options.push(new Option(term.dataset.drop, "drop"));
    term.replaceChildren(...options);
  }
}

function write() {
  for (const row of groups.children) {
    const count = row.querySelector("[inputmode]").value;
    textOf(row).value = nameOf(row) || count ? `${nameOf(row)}:${count}` : "";
  }
  for (const row of all(".combo-row:has(.way)", ways)) {
    const conditions = all(".condition", row).map(({ children: [terms, sign, count] }) => {
      const names = [...terms.children].map((term) => quote(nameOf(chosen.get(term))));
      return names.join("+") + sign.value + count.value.replaceAll(",", ".");
    });
    textOf(row).value = conditions.join(",");
  }
}

function refresh() {
  for (const list of [groups, ways]) {
    const { field, most } = list.parentElement.dataset;
    [...list.children].forEach((row, place) => textOf(row).setAttribute("aria-describedby", (row.lastElementChild.id = `note-${field}-${place}`)));
    form.querySelector(`[data-add="${field}"]`).disabled = list.children.length >= Number(most);
  }
  drawTerms();
}

function addRow(name) {
  const text = element("input", { type: "text", name, className: "no-js" });
  const row = element("div", { className: "combo-row" }, text, element("div", { className: "note" }));
  listOf(name).append(row);
  (name === "group" ? equipGroup : equipWay)(row);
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
onEdit("[data-add-term]", (button) => addTerm(button.parentElement, unusedGroup(button.parentElement)));
onEdit("[data-remove]", (button) => {
  const row = button.closest(".combo-row");
  const name = textOf(row).name;
  button.closest(button.dataset.remove).remove();
  if (name === "need" && !row.querySelector(".condition")) row.remove();
  return listOf(name).children.length ? form.querySelector(`[data-add="${name}"]`) : addRow(name);
});

for (const list of [groups, ways]) {
  list.addEventListener("input", ({ target }) => {
    if (target.matches("[data-term]") && target.value === "drop") target.remove();
    else if (target.matches("[data-term]") && target.value !== "gone") chosen.set(target, groups.children[target.value]);
    if (!target.isConnected || list === groups) drawTerms();
    write();
  });
}

for (const row of groups.children) equipGroup(row, readingOf(textOf(row)).cells);
for (const row of ways.children) {
  const { needs } = readingOf(textOf(row));
  if (needs || !textOf(row).value) equipWay(row, needs);
  else textOf(row).classList.add("shown"); // text from a link that can't be read stays as it came
}
refresh();
