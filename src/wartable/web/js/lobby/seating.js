// Who plays each seat of a game with a game master, or with more than two sides.

/** @import { Listing, RecipeBody } from "../types.js" */

import { api } from "../api.js";
import { same } from "../documents.js";
import { html, whenChanged } from "../dom.js";
import { crest, select } from "../panels/widgets.js";

export class Seating {
  /** @type {{ name: string, side: number }[]} */
  #seats = [];
  /** The players of each side. @type {string[]} */
  #bySide = [];
  /** What was picked by hand, by seat. It holds until the kind of opponent changes. */
  #picked = /** @type {Map<number, string>} */ (new Map());
  /** The recipe whose seats the server has yet to give. @type {RecipeBody | undefined} */
  #awaited;

  /** @param {Listing[]} levels @param {() => void} onChange */
  constructor(levels, onChange) {
    this.levels = levels;
    this.onChange = onChange;
  }

  /** Seats the recipe's players, who are given by side. */
  follow = whenChanged(async (/** @type {RecipeBody} */ recipe) => {
    this.#awaited = recipe;
    // A recipe that the rules refuse is explained when the game is started.
    const seats = await api.seats(recipe).catch(() => []);
    if (this.#awaited !== recipe) return;
    if (!same(recipe.players, this.#bySide)) this.#picked.clear();
    [this.#seats, this.#bySide, this.#awaited] = [seats, recipe.players ?? [], undefined];
    this.onChange();
  });

  /** A player for each seat, once the seats are known. */
  get players() {
    return this.#awaited || !this.#seats.length ? undefined : this.#sitters();
  }

  #sitters() {
    let friends = 0;
    return this.#seats.map(({ side }, seat) => {
      const player = this.#bySide[side] ?? "person";
      const usual = player === "guest" ? `guest:${++friends}` : player;
      return this.#picked.get(seat) ?? usual;
    });
  }

  view() {
    const options = [
      { value: "person", label: "At this screen" },
      ...this.#seats.map((_, at) => ({
        value: `guest:${at + 1}`,
        label: `Friend ${at + 1}, by link`,
      })),
      ...this.levels.map(({ id, name }) => ({ value: id, label: `Computer: ${name}` })),
    ];
    const rows = this.#sitters().map((player, seat) => {
      const { name, side } = this.#seats[seat];
      const pick = (/** @type {string} */ other) => this.#picked.set(seat, other);
      const list = select(options, player, pick, { "aria-label": `Who plays ${name}` });
      return html("div.seat.inline", crest(side), html("b", name), list);
    });
    const note = html("small", "Seats that have the same friend share one link.");
    const parts = [html("legend", "Seats"), html("div.seats", rows), note];
    return rows.length > 0 && html("fieldset", { key: "seats" }, parts);
  }
}
