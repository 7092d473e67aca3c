// A problem's conditions count the fixed terms that the page lists.
import { all, copyOf } from "./dom.js";
import { editWays } from "./ways.js";

const list = copyOf("#terms");
const terms = all("option", list).map((option) => option.value);

function options(isAdded) {
  const copy = list.cloneNode(true);
  for (const [place, option] of all("option", copy).entries()) {
    option.value = place;
    if (isAdded) option.text = `${list.dataset.or} ${option.text}`;
  }
  return [...copy.children];
}

editWays({ items: () => terms, itemNamed: (name) => name, nameOf: (term) => term, options });
