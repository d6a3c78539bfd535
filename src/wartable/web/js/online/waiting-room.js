// Where those who have joined wait for the rest.

/** @import { Companion, Game, News } from "../types.js" */

import { api } from "../api.js";
import { fill, html, redraw, whenChanged } from "../dom.js";
import { button, confirmFirst, linkButton } from "../panels/widgets.js";
import { notificationOption, notify } from "./attention.js";
import { fieldPicture, seatList } from "./company.js";
import { Connection } from "./connection.js";
import { linksOf } from "./links.js";

const WAITING = "The game begins once everyone has joined. You can close this page and come back.";

/** @param {HTMLElement} screen @param {Game} game @param {AbortSignal} leaving @param {() => unknown} onStart */
export function openWaitingRoom(screen, game, leaving, onStart) {
  /** @type {News} */
  let latest = game;
  const connection = new Connection(game.id, () => latest.version, leaving);
  const [seats, links] = [html("div"), html("div")];
  const standing = html("p.quiet", { role: "status" });
  const fetchLinks = whenChanged((/** @type {Companion[]} */ _) => fill(links, linksOf(latest)));
  const draw = () => {
    const company = latest.online?.company ?? [];
    redraw(seats, seatList(latest.seats, company, connection.presence.players));
    fetchLinks(company);
    const lost = connection.standing === "lost" && "The connection is lost. Reconnecting…";
    redraw(standing, connection.refusal || lost || WAITING);
  };
  connection.onChange = draw;
  connection.onGame = (news) => {
    if (news.version < latest.version) return;
    latest = news;
    if (!news.online?.started) return draw();
    notify("The game has begun", game.scene.title, game.id);
    onStart();
  };
  const callOff = () => api.delete(game.id).then(() => location.assign("#/"));
  const cancel = () =>
    confirmFirst(
      screen,
      "Call this game off?",
      "Its links will stop working.",
      ["Keep it", "Call it off"],
      callOff,
    );
  const buttons = html(
    "div.row",
    linkButton("All games", "#/"),
    game.owner && button("Call it off", cancel),
  );
  const heading = html("div", html("small", "Waiting for players"), html("h1", game.scene.title));
  const body = html("div.stack", heading, standing, seats, links, notificationOption(), buttons);
  document.title = `${game.scene.title} · Wartable`;
  fill(screen, html("main.gathering", fieldPicture(game.scene), body));
  draw();
  connection.open();
}
