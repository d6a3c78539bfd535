// The viewer's cards, in a row under the board. A card that a choice plays can be tapped.

/** @import { HandCard, Scene } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Offer, Stage } from "./selection.js" */
/** @import { Session } from "./session.js" */

import { html, redraw, set } from "../dom.js";

export class HandOfCards {
  element = html("section.hand-of-cards", { hidden: true, "aria-label": "Your hand" });
  /** @type {HandCard[]} */
  #cards = [];
  /** The live game, if it is not a replay. @type {{ session: Session, aim: Aim } | undefined} */
  #game;
  #touched = false;

  /** @param {Scene} scene */
  show({ hand = [] }) {
    // Once there has been a card the row stays, or the board would change its size with each.
    if (hand.length) this.element.hidden = false;

    this.#cards = hand;
    this.#draw();
  }

  /** Lights the cards that the question in hand can play. @param {Session} session @param {Aim} aim */
  offer(session, aim) {
    this.#game = { session, aim };
    this.#draw();
  }

  #draw() {
    const cards = this.#cards.map((card) => this.#card(card));
    redraw(this.element, cards.length ? cards : html("p.quiet", "You hold no cards."));
  }

  /** @param {HandCard} card */
  #card({ id, name, text }) {
    const button = html(
      "button.playing-card",
      { title: text },
      html("b", name),
      html("span", text),
    );
    const game = this.#game;
    const stages = game && game.session.phase !== "showing" ? game.session.stages : [];
    const offers = offersOf(stages, id);
    if (!game || !offers.length) return set(button, { "aria-disabled": "true" });
    const { session, aim } = game;
    const [{ level, choice }] = offers;
    const only = offers.length === 1 && !choice.group ? offers[0] : undefined;
    const isPicked = choice.group
      ? stages[level].armed === choice.group
      : stages[level + 1]?.via?.card === id;
    const onclick = () => {
      if (only) return aim.pick(only, this.#touched);
      if (choice.group) return session.arm(level, choice.group);
      // It can be played in several ways, and each has a button.
      session.view.openTab("actions");
      const buttons = [...session.view.actions.querySelectorAll("button")];
      return buttons.find(({ dataset }) => dataset.id === `${level}/${choice.key}`)?.focus();
    };
    return set(button, {
      "aria-pressed": String(isPicked),
      onclick,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        this.#touched = event.pointerType === "touch";
      },
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        event.pointerType !== "touch" && aim.hover(only),
      onpointerleave: () => aim.hover(undefined),
    });
  }
}

/**
 * The choices that play a card, from the latest stage that has any.
 * @param {Stage[]} stages @param {number} card @returns {Offer[]}
 */
function offersOf(stages, card) {
  const level = stages.findLastIndex(({ question }) =>
    question.choices.some((choice) => choice.card === card),
  );
  const choices = stages[level]?.question.choices ?? [];
  return choices.filter((choice) => choice.card === card).map((choice) => ({ level, choice }));
}
