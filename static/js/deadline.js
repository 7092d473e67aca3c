// A date that sets the plan's days. Only the days go in the link, so the date follows them.
import { form, type } from "./dom.js";
import { dateAfter, daysUntil } from "./logic/days.js";
import { keep } from "./undo.js";

const date = form.querySelector("#deadline");
const past = form.querySelector("#deadline-past");
const { days } = form.elements;
let isKept = false; // typing a date changes it at every digit, and one undo takes back the lot

function showDate() {
  date.min = dateAfter(0, new Date());
  date.value = /^\d+$/.test(days.value.trim()) ? dateAfter(Number(days.value), new Date()) : "";
  past.hidden = true;
  isKept = false;
}

date.addEventListener("input", () => {
  const count = daysUntil(date.value, new Date());
  past.hidden = !(count < 0) || date.value < "1000"; // a shorter year is still being typed
  if (!(count >= 0)) return;
  if (!isKept) keep("days");
  isKept = true;
  type(days, String(count));
});

days.addEventListener("input", () => {
  if (daysUntil(date.value, new Date()) !== Number(days.value)) showDate();
});
date.addEventListener("blur", showDate);
addEventListener("pageshow", showDate);
showDate();
