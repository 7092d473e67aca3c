import { element, on } from "./dom.js";

const dialog = document.querySelector("#embedding");
const choices = dialog.querySelector("form").elements;
const preview = dialog.querySelector(".preview");

function update() {
  const plain = document.querySelector("#plain-code").dataset[choices.language.value];
  const [, escaped] = plain.match(/src="([^"]*)"/);
  const address = new URL(escaped.replaceAll("&amp;", "&"));
  if (choices.theme.value) address.search += `&theme=${choices.theme.value}`;
  const script = choices.fit.checked ? `\n<script src="${dialog.dataset.script}" async></script>` : "";
  choices["embed-code"].value = plain.replace(escaped, () => address.href.replaceAll("&", "&amp;")) + script;

  const local = address.pathname + address.search;
  if (preview.firstChild?.getAttribute("src") !== local)
    preview.replaceChildren(element("iframe", { src: local, title: preview.dataset.title }));
}

on("click", "[data-embed]", () => {
  update();
  dialog.showModal();
});
dialog.addEventListener("input", update);
dialog.addEventListener("close", () => preview.replaceChildren());
