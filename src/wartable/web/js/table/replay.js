// The screen of a finished game: its replay, its review, and ways to take it further.

/** @import { CostlyDecision, Recording, WholeGame } from "../types.js" */

import { download } from "../api.js";
import { listenForGestures } from "../board/gestures.js";
import { fill, html } from "../dom.js";
import { useStyles } from "../frame.js";
import { openSettings } from "../panels/settings.js";
import { button, iconButton, linkButton } from "../panels/widgets.js";
import { Chart } from "../review/chart.js";
import { ReviewPanel } from "../review/panel.js";
import { Player } from "../review/player.js";
import { offerToPlayOn } from "../review/playing-on.js";
import { Keyboard } from "./keyboard.js";
import { Reading } from "./reading.js";
import { View } from "./view.js";

/** As in layout.css: from here up there is room for the chart under the board. */
const WIDE = "(min-width: 1100px)";

/**
 * @param {HTMLElement} screen @param {WholeGame} game @param {Recording} recording
 * @param {AbortSignal} leaving
 */
export async function openReplay(screen, game, recording, leaving) {
  await useStyles("review");
  if (leaving.aborted) return;
  /** @type {View} */
  const view = new View(screen, game, leaving, () => openSettings(view.element));
  view.element.classList.add("replay");
  const player = new Player(view, recording);
  listen(view, player);

  const chart = new Chart(player, game.scene.sides);
  const side = firstSide(game, view.ownSides);
  /** @param {CostlyDecision} regret */
  const tryAgain = ({ event, stage, side }) => offerToPlayOn(view, game, { event, stage }, side);
  const review = new ReviewPanel(game, player, chart, side, game.owner ? tryAgain : undefined);
  player.onMove = () => {
    chart.follow();
    review.regrets?.release();
  };

  const menu = html("div.menu", review.element);
  const timeline = html("div.timeline", player.controls, chart.element);
  const wide = matchMedia(WIDE);
  const arrange = () => (wide.matches ? view.window.after(timeline) : menu.prepend(timeline));
  wide.addEventListener("change", arrange, { signal: leaving });
  arrange();
  fill(view.actions, menu, footer(view, game, player, side));
  await player.seek(0);
  review.load();
}

/** @param {View} view @param {Player} player */
function listen(view, player) {
  const hand = view.ruler.over(new Reading(view));
  listenForGestures(view.board, hand);
  new Keyboard(view, hand, {
    " ": () => player.toggle(),
    ",": () => player.seek(player.shown - 1),
    ".": () => player.seek(player.shown + 1),
    home: () => player.seek(0),
    end: () => player.seek(player.events.length),
  });
}

/** The player's own, or else the loser's, who has the most to learn. */
function firstSide(/** @type {WholeGame} */ game, /** @type {number[]} */ ownSides) {
  return ownSides.length === 1 ? ownSides[0] : Number(game.result?.winner === 0);
}

/** @param {View} view @param {WholeGame} game @param {Player} player @param {number} side */
function footer(view, game, player, side) {
  const playOn = () => offerToPlayOn(view, game, { event: player.number, stage: 0 }, side);
  const save = () => download(`games/${game.id}/record`, `wartable-${game.id}.json`);
  return html(
    "div.footer",
    game.owner && button("Play on from here", playOn, "primary"),
    linkButton("Result", `#/game/${game.id}`),
    (game.owner || game.people.length > 0) && iconButton("download", "Export this game", save),
  );
}
