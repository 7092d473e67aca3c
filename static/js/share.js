import { on } from "./dom.js";

function reveal(field) {
  field.closest(".copyable").classList.add("shown");
  field.select();
}

on("click", "[data-copy]", async (button) => {
  const field = document.querySelector(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    return reveal(field); // no clipboard over plain HTTP, or no permission
  }
  button.dataset.label ??= button.textContent;
  button.ariaLive = "polite";
  button.textContent = `✓ ${button.dataset.done}`;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
});

on("click", "[data-opens]", (button) => reveal(document.querySelector(`${button.dataset.opens} textarea`)));
