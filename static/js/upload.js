// A chosen file goes with each request, so that its columns can still be changed, until its text is edited.
import { all, changed, form, on, readingOf } from "./dom.js";
import { keep } from "./undo.js";

const file = form.querySelector("[type=file]");
const text = form.elements[file.dataset.fills];
const forget = form.querySelector("[data-forget-file]");

function putAside() {
  file.value = "";
  forget.hidden = true;
}

const resetSource = () => all("[data-of-source] select, select[data-filled]", form).forEach((select) => (select.value = ""));

function take(chosen) {
  // Of a file that is too large, send just enough for the server to refuse it.
  const carried = new DataTransfer();
  carried.items.add(new File([chosen.slice(0, Number(file.dataset.largest) + 1)], chosen.name));
  file.files = carried.files;
  forget.hidden = false;
  resetSource();
  changed();
}

file.addEventListener("change", () => file.files.length && take(file.files[0]));
form.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
form.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});

text.addEventListener("input", putAside);
text.addEventListener("replacing", () => keep(text.name));
on("click", "[data-forget-file]", () => {
  putAside();
  resetSource();
  changed();
});

// Runs before the "answered" listeners, which then see the filled fields as read.
document.addEventListener("answering", () => {
  for (const input of all(":is(textarea, select)[aria-describedby]", form)) {
    const { filled } = readingOf(input);
    if (filled === undefined || filled === input.value) continue;
    if (input === text) keep(text.name);
    input.value = filled;
    input.toggleAttribute("data-filled", true);
  }
});
