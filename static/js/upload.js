// A chosen file goes with each request, so that it can still be read another way, until its text is edited.
import { all, changed, form, isPrivate, on, readingOf } from "./dom.js";
import { inputsOnScreen, put, setInputs } from "./inputs.js";
import { fileInput, resetSettings, sourceNames, startAfresh, text } from "./source.js";
import { noteHere, recallHere } from "./visit.js";

const MOST_REMEMBERED = 20;
const forget = form.querySelector("[data-forget-file]");
const filesByText = new Map(); // so that undo brings back the file along with its settings
let beforeFile = null; // the inputs to go back to, while the file has given no text
let latest = null; // the file being read into memory

function attach(file) {
  const carried = new DataTransfer();
  if (file) carried.items.add(file);
  fileInput.files = carried.files;
  forget.hidden = !file;
  latest = null;
}

/** A browser refuses to send a file that has changed on disk, so the requests carry a copy. */
async function copyOfFile(file) {
  const enoughToRefuse = Number(fileInput.dataset.largest) + 1;
  const bytes = await file
    .slice(0, enoughToRefuse)
    .arrayBuffer()
    .catch(() => ""); // a folder has none
  return new File([bytes], file.name);
}

async function take(file) {
  beforeFile ??= inputsOnScreen(sourceNames());
  startAfresh();
  latest = file;
  const copy = await copyOfFile(file);
  if (latest !== file) return;
  attach(copy);
  changed();
}

function putAside() {
  attach(null);
  beforeFile = null;
}

fileInput.addEventListener("input", (event) => event.stopPropagation()); // the request waits for the copy
fileInput.addEventListener("change", () => (fileInput.files.length ? take(fileInput.files[0]) : forget.click()));
form.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
form.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});

on("click", "[data-forget-file]", () => {
  const before = beforeFile;
  putAside();
  resetSettings();
  if (before) setInputs(before);
  else changed();
});

text.addEventListener("input", () => {
  if (fileInput.files.length) resetSettings();
  putAside();
});

form.addEventListener("filling", ({ detail }) => text.name in detail && putAside());
form.addEventListener("filled", ({ detail }) => {
  if (fileInput.files.length) return;
  if (text.name in detail && filesByText.has(text.value)) attach(filesByText.get(text.value));
  else if (text.value === recallHere("fileText")) resetSettings(); // they came back from the history without their file
});

function remember(filled) {
  filesByText.set(filled, fileInput.files[0]);
  if (filesByText.size > MOST_REMEMBERED) filesByText.delete(filesByText.keys().next().value);
  if (!isPrivate) noteHere("fileText", filled);
  beforeFile = null;
}

// On a slow connection a file may be chosen before this script arrives.
if (fileInput.files.length) document.addEventListener("DOMContentLoaded", () => take(fileInput.files[0]));

// Runs before the "answered" listeners, which then see the filled fields as read.
document.addEventListener("answering", () => {
  for (const input of all(":is(textarea, select)[aria-describedby]", form)) {
    const { filled } = readingOf(input);
    if (filled === undefined) continue;
    put(input, [filled]);
    if (input === text) remember(input.value);
  }
});
