// Only a reply to the visitor's own try counts, so that opening somebody's link with answers in it scores nothing.
import { all, on } from "./dom.js";
import { record } from "./progress.js";
import { recallHere, rememberHere, saveVisit } from "./visit.js";
import "./share.js";

const sheet = document.querySelector("#sheet");
const failure = document.querySelector("[data-failed]");

/** An answer in the address is marked on a reload, so one that is still a draft stays out of it. */
function addressOfChecked() {
  const query = new URLSearchParams(new FormData(sheet));
  for (const problem of all(".problem:not(:has([data-verdict]))")) query.delete(problem.querySelector("input").name);
  return `?${query}`;
}

sheet?.addEventListener("input", () => rememberHere("drafts", [...new FormData(sheet)]));
for (const [name, draft] of recallHere("drafts") ?? []) {
  const field = sheet.elements[name];
  if (!name.startsWith("answer") || field.value === draft) continue;
  field.value = draft;
  dropVerdict(sheet.querySelector(`.problem:has([name="${name}"])`));
}

sheet?.addEventListener("htmx:afterRequest", ({ detail }) => {
  failure.hidden = Boolean(detail.successful);
  if (!detail.successful) return;
  saveVisit(addressOfChecked());
  const { verdict, problem } = detail.target.querySelector("[data-verdict]")?.dataset ?? {};
  if (verdict) record(sheet.dataset.topic, `${sheet.dataset.seed}:${problem}`, ["exact", "close"].includes(verdict));
});

/** A verdict never stands beside an answer that it wasn't given for. */
function dropVerdict(problem) {
  problem.querySelector(".outcome > :is([data-verdict], .bad, .muted)")?.remove();
}

on("input", ".problem", dropVerdict);

// Enter would press the first problem's button.
on("keydown", ".problem input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  input.closest(".problem").querySelector("[data-check]").click();
});
