// What the game master knows, kept up to date, and the sending of rulings.

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../table/session.js" */
/** @import { Figure, Papers } from "../types.js" */
/** @typedef {(papers: Papers) => Child} Page Draws one page of the panel. */

import { messageOf, request } from "../api.js";

export class Desk {
  /** @type {Papers | undefined} */
  papers;
  /** The figure whose sheet is out. @type {number | undefined} */
  selected;
  /** The figure that `papers` has the sheet of. @type {Figure | undefined} */
  figure;
  onChange = () => {};
  /** Counts fetches, so that the reply to one that was overtaken is dropped. */
  #fetches = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.view = session.view;
  }

  /** @param {number | undefined} piece */
  select(piece) {
    this.selected = piece;
    return this.fetch();
  }

  async fetch() {
    const number = ++this.#fetches;
    const path = `games/${this.session.game.id}/desk?piece=${this.selected ?? -1}`;
    try {
      const papers = await request("GET", path);
      if (number !== this.#fetches || this.view.leaving.aborted) return;
      this.papers = papers;
      this.figure = this.papers?.figures.find(({ piece }) => piece === this.selected);
      this.onChange();
    } catch (error) {
      this.view.warn(messageOf(error));
    }
  }

  /**
   * A ruling names what it is about, so it holds whatever the players have done meanwhile.
   * @param {string} kind @param {object} ruling @returns {Promise<boolean>} Whether it stood.
   */
  rule(kind, ruling) {
    return this.session.post("rule", { revision: null, ruling: { do: kind, ...ruling } });
  }
}
