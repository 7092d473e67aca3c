// Favourites are a list of pages, such as "cards/draw", kept in this browser alone.
import { recall, remember } from "./storage.js";

const stored = () => [recall("favourites", [])].flat();
const star = document.querySelector("[data-favourite]");
const shelf = document.querySelector("#favourites");

function draw() {
  if (star) star.ariaPressed = stored().includes(star.dataset.favourite);
  if (!shelf) return;
  const tiles = [...shelf.querySelector("template").content.querySelectorAll("[data-page]")];
  const chosen = stored().flatMap((page) => tiles.filter((tile) => tile.dataset.page === page));
  shelf.querySelector("ul").replaceChildren(...chosen.map((tile) => tile.cloneNode(true)));
  shelf.hidden = !chosen.length;
}

star?.addEventListener("click", () => {
  const page = star.dataset.favourite;
  remember("favourites", stored().includes(page) ? stored().filter((each) => each !== page) : [...stored(), page]);
  draw();
});
addEventListener("storage", draw);
addEventListener("pageshow", draw);
draw();
