// Keeps the headline in view: always on a phone, and on a wide screen once it has scrolled away.
import { element, form } from "./dom.js";

const peek = document.querySelector(".peek");
const answer = document.querySelector("#answer");
const words = document.querySelector("#peek-words").dataset;

function mirror() {
  const { state } = form.closest(".calculator").dataset;
  peek.replaceChildren(
    ...(words[state] ? [words[state]] : answer.querySelector("[data-peek]").cloneNode(true).childNodes),
  );
  const verdict = !words[state] && answer.querySelector(".verdict > b:first-child")?.textContent;
  if (verdict) peek.querySelector(".headline-label")?.append(element("b", { className: "peek-verdict" }, verdict));
  peek.classList.toggle("error", state === "failed" || !!answer.querySelector(".problems.error"));
  peek.classList.toggle("prompt", ["edited", "busy"].includes(state) || !!answer.querySelector(".problems.prompt"));
  peek.classList.toggle("doubtful", !words[state] && !!answer.querySelector(".cautions, .problems.question"));
}

function place() {
  peek.classList.toggle("needed", answer.getBoundingClientRect().top < -70);
  form.parentElement.classList.toggle("fits", form.offsetHeight + 90 < innerHeight);
}

mirror();
document.addEventListener("restated", mirror);
peek.addEventListener("click", () => answer.scrollIntoView({ behavior: "smooth" }));
addEventListener("scroll", place, { passive: true });
addEventListener("resize", place);
new ResizeObserver(place).observe(form);
