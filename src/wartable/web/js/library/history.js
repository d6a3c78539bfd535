// The versions of a document that undo and redo go through.

const MOST_UNDONE = 200;

/** @template Version */
export class History {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  #lastCause = "";

  /** @param {Version} present */
  constructor(present) {
    this.present = present;
  }

  /** Changes in a row with one cause, such as the letters of a name, are undone together. @param {Version} version */
  push(version, cause = "") {
    if (!cause || cause !== this.#lastCause)
      this.past = [...this.past, this.present].slice(-MOST_UNDONE);
    this.future = [];
    this.amend(version, cause);
  }

  /** Finishes the last change, and so makes no step of its own. @param {Version} version */
  amend(version, cause = "") {
    this.present = version;
    this.#lastCause = cause;
  }

  undo = () => this.#step(this.past, this.future);
  redo = () => this.#step(this.future, this.past);

  /** Says whether there was anywhere to go. @param {Version[]} from @param {Version[]} to */
  #step(from, to) {
    const version = from.pop();
    if (version === undefined) return false;
    to.push(this.present);
    this.amend(version);
    return true;
  }
}
