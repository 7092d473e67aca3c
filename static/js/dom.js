export const form = document.querySelector("#inputs");

/** Whether what is typed names people, and so may reach no address, no history entry and no storage. */
export const isPrivate = Boolean(form?.hasAttribute("data-private"));

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const copyOf = (selector) => document.querySelector(selector).content.firstElementChild.cloneNode(true);

/** Listen on the document, so that parts swapped in later are covered too. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** Set a field as if the visitor had typed it. */
export function type(input, value) {
  input.value = value;
  changed(input);
}

export const changed = (source = form) => source.dispatchEvent(new Event("input", { bubbles: true }));

/** What the server made of a field's text: the data in the note that describes it. */
export function readingOf(input) {
  const note = document.getElementById(input.getAttribute("aria-describedby").split(" ")[0]);
  return JSON.parse(note?.dataset.read ?? "{}");
}

const answered = new WeakMap();
document.addEventListener("answered", () => {
  for (const input of all("input, textarea", form)) answered.set(input, input.value);
});

/** Whether the server's reading is of the text that the field holds now. */
export const isAnswered = (input) =>
  (answered.get(input) ?? input.defaultValue.replaceAll("\r\n", "\n")) === input.value;
