// Saves the newest version of a document, and keeps hold of it if that fails.

/** @import { Doc, Stored } from "../types.js" */

export class Autosave {
  /** Why the last save failed, if it did. @type {unknown} */
  error;
  /** Whether it has been changed since it was opened. */
  isTouched = false;
  /** @type {Doc | undefined} */
  #unsaved;
  /** Saves run one at a time, since each needs the revision that the last one gave. */
  #last = Promise.resolve();

  /** @param {(document: Doc, over?: Stored) => Promise<Stored>} save @param {Stored} [stored] */
  constructor(save, stored) {
    this.save = save;
    this.stored = stored;
  }

  get isSaved() {
    return this.#unsaved === undefined;
  }

  /** @param {Doc} document */
  changed(document) {
    [this.#unsaved, this.error, this.isTouched] = [document, undefined, true];
  }

  /** Saves whatever is unsaved. It never rejects. */
  flush() {
    this.#last = this.#last.then(async () => {
      const document = this.#unsaved;
      if (!document) return;
      try {
        this.stored = await this.save(document, this.stored);
        this.error = undefined;
        if (this.#unsaved === document) this.#unsaved = undefined;
      } catch (error) {
        this.error = error;
      }
    });
    return this.#last;
  }
}
