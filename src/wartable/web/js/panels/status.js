// The state of play: each side with its gauges, then those of the whole game.

/** @import { Gauge, Scene, Token } from "../types.js" */
/** @import { Glossary } from "./glossary.js" */

import { html, sideClass } from "../dom.js";
import { crest } from "./widgets.js";

/**
 * @param {Scene} scene @param {number[]} ownSides @param {Glossary} glossary
 * @param {string[]} [players] Who plays each side, where it is not only you or the computer.
 */
export function statusOf(scene, ownSides, glossary, players) {
  /** @param {number | undefined} side */
  const gauges = (side) => {
    const own = scene.gauges.filter((gauge) => gauge.side === side);
    const cards = scene.hand_sizes?.[side ?? -1];
    if (cards !== undefined) own.push({ label: "Cards", value: String(cards) });
    return (
      own.length > 0 &&
      html(
        "dl",
        { class: "gauges" },
        own.map((one) => gauge(one, glossary)),
      )
    );
  };
  const sides = scene.sides.map((name, side) => {
    const isActive = side === scene.active;
    const player = players?.[side] ?? (ownSides.includes(side) ? "You" : "Computer");
    return html(
      "div",
      {
        class: `side ${sideClass(side)}${ownSides.includes(side) ? " own" : ""}`,
        "aria-current": isActive && "true",
      },
      html(
        "h2",
        {},
        crest(side),
        html("span", { class: "name" }, name),
        (players ? player : ownSides.length < scene.sides.length) && html("small", {}, player),
      ),
      gauges(side),
    );
  });
  return [...sides, html("div", { class: "common" }, gauges(undefined))];
}

/** @param {Gauge} gauge @param {Glossary} glossary */
function gauge({ label, value, tokens, rule }, glossary) {
  return html(
    "div",
    {},
    html("dt", {}, glossary.link(label, rule)),
    html("dd", {}, tokens?.map(token), value && html("b", {}, value)),
  );
}

/** @param {Token} token */
function token({ text, state }) {
  const attributes = { class: `token ${state}`, role: "img", "aria-label": `${text} ${state}` };
  return html("span", attributes, text);
}
