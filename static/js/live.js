// Keeps the answer in step with the form, and says so when it isn't: see data-state in results.css.
import { all, changed, form, isAnswered, isPrivate, on } from "./dom.js";
import { retryDelay } from "./logic/retry.js";
import "./quiet-abort.js";
import { recall, remember } from "./storage.js";

const PAUSE = 90;
const LONGEST_GET = 1900;
const BUSY = [429, 503];
const calculator = form.closest(".calculator");
const live = form.querySelector("[data-live]");
let timer;
let refusals = 0;
let opened = [];

function setState(state) {
  calculator.dataset.state = state;
  document.querySelector("#answer").ariaBusy = state === "waiting";
  document.dispatchEvent(new Event("restated"));
}

export const isCurrent = () => calculator.dataset.state === "current";

export function recalculate() {
  htmx.trigger(form, "recalculate");
}

function fail(cause) {
  for (const text of all("[data-cause]")) text.hidden = text.dataset.cause !== cause;
  setState("failed");
}

const tryLater = (xhr, again) => setTimeout(again, retryDelay(xhr.getResponseHeader("Retry-After"), refusals++));

live.checked = recall("live", true);

form.addEventListener("input", ({ target }) => {
  if (target === live) {
    remember("live", live.checked);
    if (live.checked && !isCurrent()) recalculate();
  } else if (!target.closest("[data-not-input]")) {
    clearTimeout(timer);
    // Their replies would be for the inputs before this change, and the server stops work on them.
    for (const asker of [form, ...all("[data-slow]")]) htmx.trigger(asker, "htmx:abort");
    setState(live.checked ? "waiting" : "edited");
    if (live.checked) timer = setTimeout(recalculate, PAUSE);
  }
});

function isChanged(input) {
  if (input.options) return !input.selectedOptions[0]?.defaultSelected;
  return ["radio", "checkbox"].includes(input.type) ? input.checked !== input.defaultChecked : !isAnswered(input);
}

// On a slow connection the visitor may start typing before this script arrives.
document.addEventListener("DOMContentLoaded", () => {
  if (all(":is(input, select, textarea)[name]:not([type=file], [type=hidden])", form).some(isChanged)) changed();
});

// A sandboxed frame may not submit forms at all, so the buttons ask for the answer themselves.
on("click", '[type="submit"]:not([data-plain])', (button, event) => {
  if (button.form !== form) return;
  event.preventDefault();
  recalculate();
});

// A download is an ordinary submission, which htmx must not take over.
document.addEventListener(
  "submit",
  (event) => event.submitter?.hasAttribute("data-plain") && event.stopPropagation(),
  true,
);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  delete detail.headers["HX-Current-URL"]; // a long address would overflow the header limit
  detail.formData.delete("download"); // htmx sends the last button pressed with whatever request comes next
  const values = [...detail.formData];
  const hasFile = values.some(([, value]) => value instanceof File && value.name);
  if (!hasFile) {
    for (const [name, value] of values) if (value instanceof File) detail.formData.delete(name);
  }
  if (isPrivate || hasFile || new URLSearchParams(detail.formData).toString().length > LONGEST_GET)
    detail.verb = "post";
  detail.useUrlParams = detail.verb === "get";
  // htmx chose the headers when the request was still a GET. A multipart body gets its type from the browser.
  if (detail.verb === "post" && detail.elt.enctype !== "multipart/form-data")
    detail.headers["Content-Type"] = "application/x-www-form-urlencoded";
});

// Only HTML goes into the page: a file or a proxy's message would be run as markup.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/html")) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
});

// The slow part belongs to the answer on screen, so it is not asked for with newer inputs.
on("htmx:beforeRequest", "[data-slow]", (_, event) => isCurrent() || event.preventDefault());

on("htmx:beforeRequest", "#inputs", () => {
  clearTimeout(timer);
  if (calculator.dataset.state !== "busy") setState("waiting");
});
on("htmx:sendError", "#inputs", () => fail("offline"));
on("htmx:timeout", "#inputs", () => fail("offline"));
on("htmx:responseError", "#inputs", (_, { detail: { xhr } }) => {
  if (!BUSY.includes(xhr.status)) return fail([400, 413, 414, 431].includes(xhr.status) ? "large" : "server");
  setState("busy");
  timer = tryLater(xhr, recalculate);
});
window.addEventListener("online", () => calculator.dataset.state === "failed" && recalculate());

on("htmx:afterRequest", "[data-slow]", (slow, { detail }) => {
  if (BUSY.includes(detail.xhr.status)) tryLater(detail.xhr, () => htmx.trigger(slow, "retry"));
  else if (!detail.successful) slow.querySelector("[data-waiting]").hidden = true;
});

on("htmx:beforeSwap", "#answer", () => {
  opened = all(".outputs details[open]").map((details) => details.dataset.key);
});

on("htmx:afterSwap", "#answer", (answer, { target }) => {
  if (target !== answer) return;
  for (const details of all(".outputs details")) details.open ||= opened.includes(details.dataset.key);
  for (const input of all(":is(input, select, textarea)[aria-describedby]", form)) {
    const note = document.getElementById(input.getAttribute("aria-describedby").split(" ")[0]);
    input.ariaInvalid = note?.classList.contains("error") ? "true" : null;
  }
  for (const details of all("details:has(.note.error, .note.question, .note.prompt)", form)) details.open = true;
  refusals = 0;
  setState("current");
  document.dispatchEvent(new Event("answering"));
  document.dispatchEvent(new Event("answered"));
  // A listener may have changed an input. If none did, nothing more is coming.
  queueMicrotask(() => isCurrent() && document.dispatchEvent(new Event("settled")));
});
