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
        "dl.gauges",
        own.map((one) => gauge(one, glossary)),
      )
    );
  };
  const sides = scene.sides.map((name, side) => {
    const isActive = side === scene.active;
    const player = players?.[side] ?? (ownSides.includes(side) ? "You" : "Computer");
    const isNamed = players ? player : ownSides.length < scene.sides.length;
    const heading = html(
      "h2.inline",
      crest(side),
      html("span.name", name),
      isNamed && html("small", player),
    );
    const look = `side ${sideClass(side)}${ownSides.includes(side) ? " own" : ""}`;
    return html("div", { class: look, "aria-current": isActive && "true" }, heading, gauges(side));
  });
  return [...sides, html("div.common", gauges(undefined))];
}

/** @param {Gauge} gauge @param {Glossary} glossary */
function gauge({ label, value, tokens, rule }, glossary) {
  return html(
    "div",
    html("dt", glossary.link(label, rule)),
    html("dd", tokens?.map(token), value && html("b", value)),
  );
}

/** @param {Token} token */
function token({ text, state }) {
  const attributes = { class: `token ${state}`, role: "img", "aria-label": `${text} ${state}` };
  return html("span", attributes, text);
}
