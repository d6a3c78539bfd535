// The user's scenarios, and the built-in ones that a new one can start from.

/** @import { Doc, Stored } from "../../library/types.js" */
/** @import { Ruleset } from "../../types.js" */
/** @import { Opened } from "./types.js" */

import { request } from "../../api.js";
import { icon } from "../../art/symbols.js";
import { thumbnail } from "../../board/thumbnail.js";
import { fill, html } from "../../dom.js";
import { keptDocuments } from "../../forms/keeper.js";
import { attempt, confirmDeletion, damagedFiles, importButton } from "../../forms/shelf.js";
import { showPage } from "../../frame.js";
import { library } from "../../library/api.js";
import { iconButton, segments } from "../../panels/widgets.js";
import { itemsOf, sceneOf } from "./items.js";

/** @type {(ruleset: string, scenario?: string | Doc) => Promise<Opened>} */
export const openScenario = (ruleset, scenario) =>
  request("POST", `editor/${encodeURIComponent(ruleset)}/open`, { scenario });

/** It is drawn once it is in view. @param {string} ruleset @param {string | Doc} scenario */
function picture(ruleset, scenario) {
  const frame = html("div", { class: "thumbnail" });
  const watcher = new IntersectionObserver(async (seen) => {
    if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    // One that cannot be drawn says why when it is opened.
    const opened = await openScenario(ruleset, scenario).catch(() => undefined);
    if (!opened) return;
    const { board, terrain, shapes } = sceneOf(
      opened.board,
      itemsOf(opened.document, opened.layers, opened.cells),
    );
    fill(frame, thumbnail(board, terrain, shapes));
  });
  watcher.observe(frame);
  return frame;
}

/**
 * @param {HTMLElement} screen @param {Ruleset[]} rulesets @param {Ruleset} ruleset
 * @param {AbortSignal} signal
 */
export async function showGallery(screen, rulesets, ruleset, signal) {
  const own = await keptDocuments(ruleset.id, "scenario");
  if (signal.aborted) return;
  const host = html("div", { class: "shelf-page" });
  const here = `#/editor/${ruleset.id}`;
  const again = () => showGallery(screen, rulesets, ruleset, signal);
  /** @type {(href: string, scenario: string | Doc, name: string, summary: string) => HTMLElement} */
  const link = (href, scenario, name, summary) =>
    html(
      "a",
      { href },
      picture(ruleset.id, scenario),
      html("h3", {}, name),
      html("small", {}, summary),
    );

  /** @param {Stored} stored */
  const ownTile = ({ id, name, summary, document }) => {
    const twin = { ...document, name: `${name.slice(0, 73)} (copy)` };
    const copy = () => attempt(host, () => library.save(ruleset.id, "scenario", twin).then(again));
    const remove = () => library.remove(ruleset.id, "scenario", id).then(again);
    const note = "Games and Tales that use it keep their copies.";
    const footer = html(
      "footer",
      {},
      html(
        "a",
        { class: "button", href: `#/?ruleset=${ruleset.id}&scenario=${id}` },
        icon("play"),
        "Play",
      ),
      iconButton("copy", `Copy ${name}`, copy),
      iconButton("bin", `Delete ${name}`, () => confirmDeletion(host, name, note, remove)),
    );
    return html(
      "li",
      { class: "shelf-tile" },
      link(`${here}/${id}`, document, name, summary),
      footer,
    );
  };
  const builtIn = ruleset.scenarios.map(({ id, name, summary }) =>
    html("li", { class: "shelf-tile" }, link(`${here}/new/${id}`, id, name, summary)),
  );
  /** @param {string} address */
  const go = (address) => location.assign(address);
  const about = "Draw a battlefield, set what it is fought for, and play it or send it to the Lab.";
  fill(
    host,
    html(
      "div",
      { class: "shelf-heading" },
      html("div", {}, html("h1", {}, "Scenarios"), html("p", { class: "quiet" }, about)),
      html("a", { class: "button primary", href: `${here}/new` }, icon("plus"), "New scenario"),
      importButton(host, ruleset.id, "scenario", ({ id }) => go(`${here}/${id}`)),
    ),
    segments(
      "Game",
      rulesets.map(({ id, name }) => [id, name]),
      ruleset.id,
      (id) => go(`#/editor/${id}`),
    ),
    damagedFiles(host, ruleset.id, "scenario"),
    own.length > 0
      ? [html("h2", {}, "Yours"), html("ul", { class: "shelf-tiles" }, own.map(ownTile))]
      : [],
    html("h2", {}, "Start from one of ours"),
    html("ul", { class: "shelf-tiles" }, builtIn),
  );
  showPage(screen, "editor", "Scenarios", host);
}
