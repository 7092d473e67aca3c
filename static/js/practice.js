// Only a reply to the visitor's own try counts, so that opening somebody's link with answers in it scores nothing.
import { on } from "./dom.js";
import { record } from "./progress.js";
import "./share.js";

const sheet = document.querySelector("#sheet");
const failure = document.querySelector("[data-failed]");

sheet?.addEventListener("htmx:afterRequest", ({ detail }) => {
  failure.hidden = Boolean(detail.successful);
  if (!detail.successful) return;
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(sheet))}`);
  const { verdict, problem } = detail.target.querySelector("[data-verdict]")?.dataset ?? {};
  if (verdict) record(sheet.dataset.topic, `${sheet.dataset.seed}:${problem}`, ["exact", "close"].includes(verdict));
});

// A verdict never stands beside an answer that it wasn't given for.
on("input", ".problem", (problem) => problem.querySelector(".outcome > :is([data-verdict], .bad, .muted)")?.remove());

// Enter would press the first problem's button.
on("keydown", ".problem input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  input.closest(".problem").querySelector("[data-check]").click();
});
