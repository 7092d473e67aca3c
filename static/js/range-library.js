// Typical and saved ranges, for the field that the range editor is open under.
import { all, copyOf, type } from "./dom.js";
import { isNewer, named, rangesIn, storable, tidyName, without, withRange } from "./logic/saved-ranges.js";
import { recall, remember } from "./storage.js";
import { keep } from "./undo.js";

const KEY = "ranges";
export const library = copyOf("#range-library");
const part = (selector) => library.querySelector(selector);
const [menu, nameBox, status] = [part("select"), part("input"), part("[role=status]")];
const [savedGroup, saveButton] = [part("optgroup[data-saved]"), part("[data-save]")];
let field = null;
let range = ""; // the field's range as it was read, in text that means the same anywhere
let isWarned = false; // that saving will replace a range
let lost = null; // the range that was last deleted or replaced

const savedRanges = () => rangesIn(recall(KEY));
const chosenName = () => menu.selectedOptions[0]?.dataset.name;

function say(message, name = "", restorable = null) {
  status.textContent = status.dataset[message].replace("%s", () => name);
  status.dataset.says = message;
  lost = restorable;
  part("[data-restore]").hidden = !lost;
}

/** The menu names the field's range for as long as it is unedited. */
function markCurrent(preferred = chosenName()) {
  const fitting = all("option", menu).filter(({ value }) => value && [field?.value, range].includes(value));
  (fitting.find(({ dataset }) => dataset.name === preferred) ?? fitting[0] ?? menu.options[0]).selected = true;
  part("[data-delete]").hidden = chosenName() === undefined;
}

function listSaved(preferred = chosenName()) {
  const options = savedRanges().map(({ name, text }) => {
    const option = new Option(name, text);
    option.dataset.name = name;
    return option;
  });
  savedGroup.replaceChildren(...options);
  // Safari shows a hidden group all the same.
  if (options.length) menu.options[0].after(savedGroup);
  else savedGroup.remove();
  markCurrent(preferred);
}

/** Returns whether it could, and says why if not. */
function store(ranges, preferred) {
  const refusal = isNewer(recall(KEY)) ? "newer" : !remember(KEY, storable(ranges)) && "refused";
  if (refusal) say(refusal);
  else listSaved(preferred);
  return !refusal;
}

function showNaming(isNaming) {
  part("[data-choosing]").hidden = isNaming;
  part("[data-naming]").hidden = !isNaming;
}

function stopNaming() {
  showNaming(false);
  say("about");
  part("[data-name-it]").focus();
}

function warnOfReplacing() {
  const taken = named(savedRanges(), tidyName(nameBox.value));
  isWarned = Boolean(taken);
  saveButton.textContent = saveButton.dataset[taken ? "replace" : "save"];
  say(taken ? "taken" : "about", taken?.name);
}

function startNaming() {
  if (!range) return say("empty");
  nameBox.value = "";
  showNaming(true);
  warnOfReplacing();
  nameBox.focus();
}

function save() {
  const name = tidyName(nameBox.value);
  const replaced = named(savedRanges(), name);
  if (!name || !range) return say(name ? "empty" : "unnamed");
  if (replaced && !isWarned) return warnOfReplacing(); // another tab took the name
  if (!store(withRange(savedRanges(), { name, text: range }), name)) return;
  stopNaming();
  say(replaced ? "replaced" : "saved", name, replaced);
}

function deleteChosen() {
  const name = chosenName();
  const deleted = named(savedRanges(), name);
  if (!store(without(savedRanges(), name))) return;
  say("deleted", name, deleted);
  part("[data-restore]").focus();
}

function restore() {
  const { name } = lost;
  if (store(withRange(savedRanges(), lost), name)) say("restored", name);
  menu.focus();
}

function choose() {
  if (!menu.value) return markCurrent();
  keep(field.name);
  say("about");
  type(field, menu.value);
}

/** `text` is the field's range in canonical text, or empty while it is blank, unread or unreadable. */
export function followField(control, text) {
  if (control !== field) {
    showNaming(false);
    say("about");
  }
  [field, range] = [control, text];
  markCurrent();
}

// The form's listeners would put the menu back to the field's range before its "change" came.
menu.addEventListener("input", (event) => event.stopPropagation());
menu.addEventListener("change", choose);
nameBox.addEventListener("input", warnOfReplacing);
nameBox.addEventListener("keydown", (event) => {
  const action = { Enter: save, Escape: stopNaming }[event.key];
  if (!action || event.isComposing) return;
  event.preventDefault(); // Enter would submit the calculator's form
  action();
});
saveButton.addEventListener("click", save);
part("[data-name-it]").addEventListener("click", startNaming);
part("[data-cancel]").addEventListener("click", stopNaming);
part("[data-delete]").addEventListener("click", deleteChosen);
part("[data-restore]").addEventListener("click", restore);
for (const change of ["storage", "pageshow"]) addEventListener(change, () => listSaved());
listSaved();
