// Where typed figures compete with cards, the side that was touched last counts.
import { changed, form } from "./dom.js";
import { isFromExample } from "./example.js";

const source = form.elements.use;
const [figures, cards] = [source.dataset.figures.split(" "), source.dataset.cards.split(" ")];

/** The example's figures have no place beside the visitor's cards. */
function dropExample() {
  for (const input of figures.filter(isFromExample).map((name) => form.elements[name])) {
    input.value = "";
    changed(input);
  }
}

form.addEventListener("input", ({ target }) => {
  if (figures.includes(target.name) && target.value.trim()) source.value = "typed";
  if (!cards.includes(target.name)) return;
  source.value = "";
  if (target.name === cards[0] && target.value.trim()) dropExample();
});
form.addEventListener("filled", ({ detail: { use } }) => {
  if (use) source.value = use[0] ?? "";
});
