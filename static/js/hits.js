// Builds a history of hits with buttons. The text stays the only state, and the server says what it holds.
import { all, element, form, isAnswered, on, readingOf, type } from "./dom.js";
import { replaceInputs } from "./undo.js";

const text = form.elements.history;
const editor = form.querySelector(".hit-editor");
const [pulls, chips] = all("[data-hit-pulls], [data-hits]", editor);
let hits = [];

const spell = ([count, missed]) => `${count}${missed ? editor.dataset.mark : ""}`;

function draw(forbidden) {
  while (chips.children.length > hits.length) chips.lastElementChild.remove();
  while (chips.children.length < hits.length) chips.append(element("button", { type: "button" }));
  hits.forEach((hit, place) => {
    const className = place === forbidden ? "forbidden" : "";
    Object.assign(chips.children[place], { textContent: spell(hit), ariaPressed: hit[1], className });
  });
}

function drawReading() {
  const reading = readingOf(text);
  hits = reading.hits ?? [];
  chips.inert = !isAnswered(text);
  draw(reading.forbidden);
  const forbidden = chips.querySelector(".forbidden");
  if (forbidden) chips.scrollTop += forbidden.getBoundingClientRect().top - chips.getBoundingClientRect().top;
}

function add(missed) {
  const count = pulls.value.trim();
  pulls.ariaInvalid = /^\d+$/.test(count) ? null : "true";
  pulls.focus();
  if (pulls.ariaInvalid) return;
  const earlier = text.value.replace(/[\s,;]+$/, "");
  type(text, `${earlier}${earlier && ", "}${spell([count, missed])}`);
  pulls.value = "";
}

on("click", "[data-add-hit]", (button) => add(button.dataset.addHit === "miss"));
pulls.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  add(false);
});

on("click", "[data-hits] button", (chip) => {
  const hit = hits[[...chips.children].indexOf(chip)];
  hit[1] = !hit[1];
  replaceInputs({ history: hits.map(spell).join(", ") });
  draw();
});

// The buttons would overwrite what has been typed since the last answer.
text.addEventListener("input", () => {
  chips.inert = text.value !== hits.map(spell).join(", ");
});
document.addEventListener("answered", drawReading);
drawReading();
