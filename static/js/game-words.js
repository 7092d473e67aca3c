// Rewords the form for the chosen game, and puts away the fields that the game has no use for.
import { all, form } from "./dom.js";

const wordings = JSON.parse(form.querySelector("[data-wordings]").dataset.wordings);
const isWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();

export function reword() {
  const { labels, choices, idle } = wordings[form.elements.game.value] ?? Object.values(wordings)[0];
  for (const [name, text] of Object.entries(labels))
    [...form.querySelector(`[data-field="${name}"] label`).childNodes].find(isWords).data = text;
  for (const choice of all("option, [type=radio], [data-choice]", form)) {
    const text = choices[choice.dataset.choice ?? choice.value];
    if (text) (choice.type === "radio" ? choice.nextElementSibling : choice).textContent = text;
  }
  for (const part of all("[data-may-idle]", form)) part.classList.toggle("idle", idle.includes(part.dataset.mayIdle));
}

form.addEventListener("input", ({ target }) => target.name === "game" && reword());
reword();
