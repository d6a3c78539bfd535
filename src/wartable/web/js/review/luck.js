// How much of the result came from the dice, and how much from the play.

/** @import { Luck } from "../types.js" */
/** @import { Player } from "./player.js" */

import { html, sideClass } from "../dom.js";
import { crest } from "../panels/widgets.js";

/** Less than this is within the error of the estimate. */
const EVEN = 0.03;

/** Of the chance of winning. @param {number} share */
export const points = (share) => Math.max(1, Math.round(100 * Math.abs(share)));

/** @param {number} share The first side's gain. */
const gainer = (share) => (share > 0 ? 0 : 1);

/** @param {Luck} luck @param {string[]} sides @param {number[]} crests @param {Player} player */
export function luckSection({ dice, play, swings }, sides, crests, player) {
  const longest = Math.max(0.5, Math.abs(dice), Math.abs(play));
  /** @param {string} name @param {number} share */
  const row = (name, share) => {
    const side = gainer(share);
    const bar = html("span", {
      class: `gain ${sideClass(crests[side])}${side ? "" : " leftward"}`,
    });
    bar.style.width = `${(50 * Math.abs(share)) / longest}%`;
    const figure = Math.abs(share) < 0.005 ? "even" : `+${points(share)}`;
    const whose = html("span.unseen", ` for ${sides[side]}`);
    return html("li", html("span", name), html("span.scale", bar), [
      html("b.inline", figure === "even" ? figure : [crest(crests[side]), figure, whose]),
    ]);
  };
  const [greatest] = swings.toSorted((one, other) => Math.abs(other.luck) - Math.abs(one.luck));
  return html(
    "section.luck",
    html("h3", "Luck"),
    html("p", verdict(dice, play, sides)),
    html("ul", row("Dice", dice), row("Play", play)),
    html("small", "In points of the chance of winning, from the start to the result."),
    greatest &&
      html(
        "button.swing",
        { onclick: () => player.seek(player.countAt(greatest.event)) },
        `Biggest stroke of luck: +${points(greatest.luck)} for ${sides[gainer(greatest.luck)]}`,
      ),
  );
}

/** @param {number} dice @param {number} play @param {string[]} sides */
function verdict(dice, play, sides) {
  const [lucky, able] = [sides[gainer(dice)], sides[gainer(play)]];
  if (Math.abs(dice) < EVEN) return "The dice were about even.";
  if (Math.abs(play) < EVEN) return `The dice favoured ${lucky}, and the play was about even.`;
  if (gainer(dice) !== gainer(play)) {
    return `The dice favoured ${lucky}, and the play favoured ${able}.`;
  }
  const share = Math.round((100 * dice) / (dice + play));
  return `Dice and play both favoured ${lucky}. About ${share}% of their gain was luck.`;
}
