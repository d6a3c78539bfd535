// What sits above the actions when the game wants something other than a move, or nothing at all.

/** @import { Game } from "../types.js" */
/** @import { Session } from "../table/session.js" */

import { changeDetector, fill, html } from "../dom.js";
import { realDice } from "../panels/real-dice.js";
import { listed, nameOf, rematchNews, waitingLine } from "./names.js";

export class Notices {
  #element = html("div", { class: "notices" });
  #hasChanged = changeDetector();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.view.actions.prepend(this.#element);
    session.subscribe(() => this.#draw());
  }

  #draw() {
    const { game, phase, connection } = this.session;
    const isShowing = phase === "showing";
    const here = game.question ? [] : connection.presence.players;
    if (!this.#hasChanged([game.version, isShowing, here])) return;
    const count = game.question?.dice;
    const parts = [
      this.#takeBack(game),
      this.#autopilot(game),
      game.online?.rematch && html("p", { class: "news" }, rematchNews(game)),
      !game.result && !game.question && this.#waiting(game),
      count !== undefined &&
        realDice(count, game.question?.sides ?? 6, (key) => this.session.follow([key])),
    ];
    fill(this.#element, !isShowing && parts);
    if (matchMedia("(hover: hover)").matches) this.#element.querySelector("input")?.focus();
  }

  /** @param {Game} game */
  #waiting(game) {
    const player = game.seats[game.deciding ?? -1]?.player;
    const { presence, standing } = this.session.connection;
    const isAway = !game.thinking && standing === "open" && !presence.players.includes(player);
    const note = `${nameOf(game, player)} is not at the table. You can leave too: the game keeps.`;
    return html(
      "div",
      { class: "waiting" },
      html(
        "span",
        { class: "pulse", "aria-hidden": "true" },
        [1, 2, 3].map(() => html("i")),
      ),
      html("p", {}, waitingLine(game)),
      isAway && html("small", {}, note),
    );
  }

  /** @param {Game} game */
  #takeBack(game) {
    const asked = game.online?.take_back;
    const own = game.online?.player ?? "";
    if (!asked) return null;
    /** @param {string} move @param {string} text */
    const button = (move, text) => this.#button(text, "take-back", { move }, move === "accept");
    if (asked.by === own) {
      const others = listed(asked.consenters.map((player) => nameOf(game, player)));
      return this.#request(
        `You have asked ${others} for a take-back.`,
        button("decline", "Withdraw"),
      );
    }
    if (!asked.consenters.includes(own)) return null;
    const text = `${nameOf(game, asked.by)} asks to take back their last move. Any dice are rolled afresh.`;
    this.session.view.markUnread("actions");
    return this.#request(text, button("accept", "Allow it"), button("decline", "Decline"));
  }

  /** A game master has a switch of their own for this. @param {Game} game */
  #autopilot(game) {
    const seat = game.seats.findIndex(({ own, autopilot }) => own && autopilot);
    if (seat < 0 || game.result || game.master) return null;
    const button = this.#button("Take the seat back", "autopilot", { seat, bot: null }, false);
    return this.#request(`The computer is playing ${game.seats[seat].name} for you.`, button);
  }

  /** @param {string} text @param {HTMLElement[]} buttons */
  #request(text, ...buttons) {
    const words = html("p", { role: "status" }, text);
    return html("div", { class: "request" }, words, html("div", { class: "row" }, buttons));
  }

  /** @param {string} text @param {string} verb @param {object} body @param {boolean} isPrimary */
  #button(text, verb, body, isPrimary) {
    const onclick = () => this.session.post(verb, body);
    return html("button", { class: isPrimary ? "button primary" : "button", onclick }, text);
  }
}
