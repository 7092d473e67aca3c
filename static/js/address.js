// The form on screen is the truth: the address and the links follow it, or wait for it.
import { all, changed, form, isPrivate, on } from "./dom.js";
import { hasReturnedMarks } from "./example.js";
import { inputsOnScreen, setInputs } from "./inputs.js";
import { isCurrent, recalculate } from "./live.js";
import { leaveForReturn, noteHere, recallHere, saveVisit, takeOnReturn } from "./visit.js";

const hasLink = () => !document.querySelector("#share [data-no-link]");
let waiting = null; // the key of a link or button that was pressed before its answer came

on("htmx:afterSwap", "#answer", (answer, { target, detail }) => {
  if (target !== answer) return;
  // The history keeps inputs that are too long for an address, or that its spelling would strip of their caution.
  const isInAddress = hasLink() && !answer.querySelector(".cautions");
  noteHere("draft", isInAddress || isPrivate ? null : inputsOnScreen());
  // The mark makes Reset a step that Back can undo.
  saveVisit(detail.xhr.getResponseHeader("HX-Replace-Url") + (hasLink() ? "" : "#unsaved"));
  for (const link of all("a.language")) link.search = location.search;
});

addEventListener("pagehide", () => {
  if (!isCurrent() && !isPrivate) leaveForReturn(inputsOnScreen());
  // On Back, WebKit resets the fields of a form with autocomplete off, and leaves the answer beside them.
  for (const input of all("[type=text]", form)) input.defaultValue = input.value;
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  takeOnReturn(); // the page came back whole
  if (!isCurrent()) changed();
});

document.addEventListener("DOMContentLoaded", () => {
  const { start } = form.elements;
  const hasOtherStart = start && (recallHere("start") ?? start.value) !== start.value;
  if (hasOtherStart) start.value = recallHere("start");
  noteHere("start", start?.value);

  const shown = inputsOnScreen();
  const draft = Object.entries(takeOnReturn() ?? recallHere("draft") ?? {}).filter(
    ([name, texts]) => `${texts}` !== `${shown[name]}`,
  );
  if (draft.length) setInputs(Object.fromEntries(draft));
  if (draft.length || hasReturnedMarks || hasOtherStart) recalculate();
});

document.addEventListener(
  "click",
  (event) => {
    const key = event.target.closest?.("[data-waits]")?.dataset.waits;
    if (!key || isCurrent()) return;
    event.preventDefault();
    event.stopPropagation();
    waiting = key;
    recalculate();
  },
  true,
);
// Typing on withdraws the press. A script's own change, such as a file that has been read, only delays it.
form.addEventListener("input", ({ isTrusted }) => {
  if (isTrusted) waiting = null;
  else if (waiting) setTimeout(recalculate);
});
document.addEventListener("settled", () => {
  const pressed = all("[data-waits]").find((each) => each.dataset.waits === waiting);
  waiting = null;
  pressed?.click();
});

// Inputs that fit in no link go to the other language as a form.
on("click", "a.language", (link, event) => {
  if (hasLink()) return;
  event.preventDefault();
  Object.assign(form, { action: link.pathname, method: "post" }).submit();
});
