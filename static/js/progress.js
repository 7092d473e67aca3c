// Shows each topic's score in practice, which is kept in this browser alone.
import { all } from "./dom.js";
import { scoreOf, withTry } from "./logic/progress.js";
import { recall, remember } from "./storage.js";

function draw() {
  const progress = recall("practice", {});
  for (const mark of all("[data-progress]")) {
    const { right, tried } = scoreOf(progress, mark.dataset.progress);
    mark.querySelector("b").textContent = `${right} / ${tried}`;
    mark.hidden = !tried;
  }
}

export function record(topic, problem, isRight) {
  remember("practice", withTry(recall("practice", {}), topic, problem, isRight));
  draw();
}

addEventListener("storage", draw);
addEventListener("pageshow", draw);
draw();
