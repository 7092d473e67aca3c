import { element, on } from "./dom.js";

const dialog = document.querySelector("#embedding");
const choices = dialog.querySelector("form").elements;
const preview = dialog.querySelector(".preview");

let measured = 0; // the height of what the preview shows

/** A brief view gets a frame that holds all of it. The full one is too tall for that, and scrolls. */
function frameHeight() {
  const view = dialog.querySelector("[name=view]:checked");
  const usual = Number(view.dataset.height);
  return view.value ? Math.max(usual, Math.ceil(measured / 20) * 20) : usual;
}

/** A key pressed in the frame never reaches the dialog. */
function closeOnEscape({ target: frame }) {
  frame.contentWindow.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && !target.closest(".deck, .range-library")) dialog.close(); // those have a use for it
  });
}

function showPreview(address) {
  const local = address.pathname + address.search;
  if (preview.firstChild?.getAttribute("src") !== local) {
    measured = 0;
    preview.replaceChildren(element("iframe", { src: local, title: preview.dataset.title, onload: closeOnEscape }));
  }
  preview.firstChild.height = (choices.fit.checked && measured) || frameHeight();
}

function update() {
  const plain = document.querySelector("#plain-code").dataset[choices.language.value];
  const [, escaped] = plain.match(/src="([^"]*)"/);
  const address = new URL(escaped.replaceAll("&amp;", "&"));
  for (const name of ["theme", "view"]) if (choices[name].value) address.search += `&${name}=${choices[name].value}`;
  showPreview(address);

  const frame = plain
    .replace(escaped, () => address.href.replaceAll("&", "&amp;"))
    .replace(/height="\d+"/, `height="${frameHeight()}"`);
  const script = choices.fit.checked ? `\n<script src="${dialog.dataset.script}" async></script>` : "";
  if (choices["embed-code"].value !== frame + script) choices["embed-code"].value = frame + script; // keeps a selection
}

addEventListener("message", ({ source, data }) => {
  if (source !== preview.firstChild?.contentWindow || data?.rasklad !== "height") return;
  measured = data.height;
  update();
});
on("click", "[data-embed]", () => {
  update();
  dialog.showModal();
});
dialog.addEventListener("input", update);
dialog.addEventListener("close", () => preview.replaceChildren());
