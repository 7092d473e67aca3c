// Keeps the words in the address, so that Back and a reload bring the same results.
import { on } from "./dom.js";
import "./quiet-abort.js";
import { saveVisit } from "./visit.js";

on("htmx:afterSwap", "#found", (_, { detail }) => {
  const asked = detail.requestConfig.parameters.q.trim();
  saveVisit(location.pathname + (asked ? `?${new URLSearchParams({ q: asked })}` : ""));
});
