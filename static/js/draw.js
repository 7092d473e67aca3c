// The number of hearts depends on the deck, so that preset follows the deck's field.
import { all, form } from "./dom.js";

const presets = JSON.parse(document.querySelector("#hearts-by-deck").dataset.presets);
const [, hearts] = all('[data-field="wanted"] .chip', form);
const { deck } = form.elements;

function follow() {
  const size = deck.value.trim() || "52";
  const [label, inputs] = presets[Object.hasOwn(presets, size) ? size : ""];
  hearts.textContent = label;
  hearts.dataset.set = JSON.stringify(inputs);
  hearts.search = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...inputs });
}

form.addEventListener("input", follow, true); // before the presets are compared with the form
follow();
