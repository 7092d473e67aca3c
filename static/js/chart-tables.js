// A live answer comes without its charts' tables, unless one is open. The first to be opened fetches them all.
import { all, form, on } from "./dom.js";

const WAITING = "[data-table-waits]";
let answered; // the inputs of the answer on screen, which the form may have moved on from

on("htmx:configRequest", "#inputs", (_, { detail }) => {
  if (document.querySelector(".chart details[open]")) detail.formData.set("tables", "1");
});

on("htmx:afterSwap", "#answer", (answer, { target, detail }) => {
  if (target === answer) answered = detail.requestConfig.formData;
});

async function fetchTables() {
  const reply = await fetch(`${form.getAttribute("hx-get")}?tables=1`, {
    method: "POST",
    body: answered,
    headers: { "HX-Request": "true" },
  });
  return all(".chart details > .scroll", new DOMParser().parseFromString(await reply.text(), "text/html"));
}

async function fillTables() {
  const places = all(`.chart ${WAITING}`);
  for (const place of places) place.textContent = "";
  const tables = await fetchTables().catch(() => []);
  for (const [index, place] of places.entries()) {
    if (tables[index]) place.replaceWith(tables[index]);
    else place.textContent = place.dataset.failed;
  }
}

// The event doesn't bubble.
document.addEventListener("toggle", ({ target }) => target.open && target.querySelector(WAITING) && fillTables(), true);
