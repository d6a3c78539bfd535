// Who plays each seat of a game with a game master, or with more than two sides.

/** @import { Listing, Recipe } from "../types.js" */

import { api } from "../api.js";
import { changeDetector, fill, html } from "../dom.js";
import { crest } from "../panels/widgets.js";

export class Seating {
  element = html("div");
  /** A player for each seat, once the seats are known. @type {string[] | undefined} */
  players;
  #asked = 0;
  /** What was picked by hand, by seat. It holds until the kind of opponent changes. */
  #picked = /** @type {Map<number, string>} */ (new Map());
  #opponentsChanged = changeDetector();

  /** @param {Listing[]} levels */
  constructor(levels) {
    this.levels = levels;
  }

  /** Forgets the players, and any that are still on their way. */
  clear() {
    this.#asked++;
    this.players = undefined;
  }

  /** Seats the recipe's players, who are given by side. @param {Recipe} recipe */
  async show(recipe) {
    const number = ++this.#asked;
    this.players = undefined;
    // A recipe that the rules refuse is explained when the game is started.
    const seats = await api.seats(recipe).catch(() => []);
    if (number !== this.#asked) return;
    if (this.#opponentsChanged(recipe.players)) this.#picked.clear();
    let friends = 0;
    const players = seats.map(({ side }, seat) => {
      const player = recipe.players?.[side] ?? "person";
      const usual = player === "guest" ? `guest:${++friends}` : player;
      return this.#picked.get(seat) ?? usual;
    });
    const choices = [
      ["person", "At this screen"],
      ...seats.map((_, at) => [`guest:${at + 1}`, `Friend ${at + 1}, by link`]),
      ...this.levels.map(({ id, name }) => [id, `Computer: ${name}`]),
    ];
    const rows = seats.map(({ name, side }, seat) => {
      const options = choices.map(([value, text]) =>
        html("option", { value, selected: value === players[seat] }, text),
      );
      /** @type {HTMLSelectElement} */
      const select = html(
        "select",
        {
          "aria-label": `Who plays ${name}`,
          onchange: () => {
            players[seat] = select.value;
            this.#picked.set(seat, select.value);
          },
        },
        options,
      );
      return html("div", { class: "seat" }, crest(side), html("b", {}, name), select);
    });
    const note = html("small", {}, "Seats that have the same friend share one link.");
    const body = [html("legend", {}, "Seats"), html("div", { class: "seats" }, rows), note];
    fill(this.element, seats.length > 0 && html("fieldset", {}, body));
    if (seats.length) this.players = players;
  }
}
