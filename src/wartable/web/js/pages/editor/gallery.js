// The user's scenarios, and the built-in ones that a new one can start from.

/** @import { Doc, Opened, Ruleset } from "../../types.js" */

import { request } from "../../api.js";
import { icon } from "../../art/symbols.js";
import { thumbnail } from "../../board/thumbnail.js";
import { fill, html } from "../../dom.js";
import { showPage } from "../../frame.js";
import { library } from "../../library/api.js";
import { binButton, damagedFiles, importButton, listHeading, tile } from "../../library/lists.js";
import { iconButton, linkButton, optionsOf, segments } from "../../panels/widgets.js";
import { itemsOf, sceneOf } from "./items.js";

/** @type {(ruleset: string, scenario?: string | Doc) => Promise<Opened>} */
export const openScenario = (ruleset, scenario) =>
  request("POST", `editor/${encodeURIComponent(ruleset)}/open`, { scenario });

/** It is drawn once it is in view. @param {string} ruleset @param {string | Doc} scenario */
function picture(ruleset, scenario) {
  const frame = html("div.thumbnail");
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
  const own = await library.list(ruleset.id, "scenario");
  if (signal.aborted) return;
  const host = html("div.list-page");
  const here = `#/editor/${ruleset.id}`;
  const again = () => showGallery(screen, rulesets, ruleset, signal);
  /** @type {(href: string, scenario: string | Doc, name: string, summary: string) => HTMLElement} */
  const link = (href, scenario, name, summary) =>
    html("a", { href }, picture(ruleset.id, scenario), html("h3", name), html("small", summary));
  const ownTiles = own.map(({ id, name, summary, document }) => {
    const twin = { ...document, name: `${name.slice(0, 73)} (copy)` };
    const remove = () => library.remove(ruleset.id, "scenario", id).then(again);
    return tile(
      link(`${here}/${id}`, document, name, summary),
      linkButton([icon("play"), "Play"], `#/?ruleset=${ruleset.id}&scenario=${id}`),
      iconButton("copy", `Copy ${name}`, () =>
        library.save(ruleset.id, "scenario", twin).then(again),
      ),
      binButton(host, name, "Games and Tales that use it keep their copies.", remove),
    );
  });
  const builtIn = ruleset.scenarios.map(({ id, name, summary }) =>
    tile(link(`${here}/new/${id}`, id, name, summary)),
  );
  const about = "Draw a battlefield, set what it is fought for, and play it or send it to the Lab.";
  const tools = [
    linkButton([icon("plus"), "New scenario"], `${here}/new`, "primary"),
    importButton(host, ruleset.id, "scenario", ({ id }) => location.assign(`${here}/${id}`)),
  ];
  fill(
    host,
    listHeading(html("h1", "Scenarios"), html("p.quiet", about), tools),
    segments("Game", optionsOf(rulesets), ruleset.id, (id) => location.assign(`#/editor/${id}`)),
    damagedFiles(host, ruleset.id, "scenario"),
    own.length > 0 && [html("h2", "Yours"), html("ul.list-tiles", ownTiles)],
    html("h2", "Start from one of ours"),
    html("ul.list-tiles", builtIn),
  );
  showPage(screen, "editor", "Scenarios", host);
}
