const MOST_STEPS = 100;

/** What undo and redo go back to. A step holds the inputs, { name: [text] }, of the fields that one tap changed. */
export class Steps {
  #done = [];
  #undone = [];
  #read;

  /** `read` gives the present inputs of the named fields. */
  constructor(read) {
    this.#read = read;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Returns the inputs that it kept. */
  keep(names) {
    const before = this.#read(names);
    if (JSON.stringify(before) !== JSON.stringify(this.#done.at(-1))) this.#done.push(before);
    this.#done = this.#done.slice(-MOST_STEPS);
    this.#undone = [];
    return before;
  }

  /** Returns the inputs to set, if there are any. So does `redo`. */
  undo() {
    return this.#move(this.#done, this.#undone);
  }

  redo() {
    return this.#move(this.#undone, this.#done);
  }

  #move(from, to) {
    const inputs = from.pop();
    if (inputs) to.push(this.#read(Object.keys(inputs)));
    return inputs;
  }
}
