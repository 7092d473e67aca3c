import { all, on } from "./dom.js";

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

on("click", "[data-share]", () =>
  navigator.share({ title: document.title, url: document.querySelector("#link").value }).catch(() => {}),
);

function offerSharing() {
  for (const button of all("[data-share]")) button.hidden = !navigator.share;
}

document.addEventListener("answered", offerSharing);
offerSharing();
