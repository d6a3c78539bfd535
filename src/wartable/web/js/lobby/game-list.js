// The saved games, with whose turn it is.

/** @import { Child } from "../dom.js" */
/** @import { SoundSummary, Summary } from "../types.js" */

import { api, request } from "../api.js";
import { icon } from "../art/symbols.js";
import { html, redraw } from "../dom.js";
import { confirmDeletion } from "../library/lists.js";
import { listed } from "../online/names.js";
import { crest, fileButton, iconButton } from "../panels/widgets.js";

const RECORD = { label: "Record to import", accept: ".json,application/json" };

/** A finished game opens as its replay. @param {File} file */
async function importGame(file) {
  const { id, over } = await request("POST", `records?name=${encodeURIComponent(file.name)}`, file);
  location.hash = `#/game/${id}${over ? "/replay" : ""}`;
}

/** @param {Summary[]} games @param {boolean} isOwner */
export function gameList(games, isOwner) {
  const element = html("section.saved.stack", { "aria-label": "Saved games" });
  /** @param {Summary[]} shown */
  const draw = (shown) => {
    /** @param {Summary[]} some */
    const list = (some) =>
      html(
        "ul",
        some.map((game) => line(game, isOwner ? () => confirmDelete(game) : undefined)),
      );
    /** @param {Summary} game */
    const confirmDelete = (game) => {
      const remove = () =>
        api.delete(game.id).then(() => draw(shown.filter((other) => other !== game)));
      confirmDeletion(element, "this game", "It cannot be brought back.", remove);
    };
    const finished = shown.filter((game) => !game.damaged && game.result);
    const running = shown.filter((game) => !finished.includes(game));
    const none = html(
      "p.quiet",
      "None yet. A game is saved at every decision, so you can stop whenever you like.",
    );
    redraw(
      element,
      [html("h2", "Games in progress"), running.length ? list(running) : none],
      finished.length > 0 && [html("h2", "Finished"), list(finished)],
      isOwner && html("span", fileButton([icon("upload"), "Import a game"], RECORD, importGame)),
    );
  };
  draw(games);
  return element;
}

/** @param {Summary} game @param {() => void} [onDelete] */
function line(game, onDelete) {
  const when = game.updated ? timeAgo(game.updated) : "";
  const remove =
    onDelete &&
    iconButton("bin", `Delete ${game.damaged ? "the damaged game" : game.title}`, onDelete);
  /** @param {Child[]} words */
  const link = (...words) =>
    html("li", { key: game.id }, html("a", { href: `#/game/${game.id}` }, words), remove);
  if (game.damaged) return link(html("b", "A damaged game"), html("small", when));
  const note = html(
    game.waiting_for === "you" ? "span.standing-note.inline.due" : "span.standing-note.inline",
    crest(game.deciding ?? game.result?.winner ?? undefined),
    standing(game),
  );
  const facts = [
    game.sides.join(" against "),
    game.guests.length && `with ${listed(game.guests)}`,
    when,
  ];
  return link(html("b", game.title), note, html("small", facts.filter(Boolean).join(" · ")));
}

/** @param {SoundSummary} game */
function standing({ result, deciding, sides, own_sides: own, waiting_for: awaited, guests }) {
  const isAlone = own.length === 1;
  if (awaited === "company") return "Waiting for players to join";
  if (awaited === "computer") return "The computer is thinking";
  if (awaited === "another" && guests.length === 1) return `Waiting for ${guests[0]}`;
  if (!result)
    return isAlone && awaited === "you" ? "Your turn" : `${sides[deciding ?? 0]} to play`;
  if (result.winner === null) return "Drawn";
  if (isAlone) return own.includes(result.winner) ? "You won" : "You lost";
  return `${sides[result.winner]} won`;
}

/** @param {number} seconds Since 1970. */
function timeAgo(seconds) {
  const minutes = Math.round((Date.now() / 1000 - seconds) / 60);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}
