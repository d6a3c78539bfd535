// The Forces tab: the player's own, and the ready ones to start from.

/** @import { Doc } from "../../types.js" */
/** @import { Catalogue } from "./catalogue.js" */

import { icon } from "../../art/symbols.js";
import { fill, html } from "../../dom.js";
import { attempt } from "../../panels/widgets.js";
import { glyph } from "./parts.js";

const MOST_GLYPHS = 14;

/** @param {Catalogue} catalogue */
export function forceList(catalogue) {
  const fresh = html(
    "a.tile.new",
    { href: catalogue.address("force", "new") },
    icon("plus"),
    html("b", "New force"),
  );
  const own = catalogue.forces.map(({ id, document }) => tile(catalogue, document, "force", id));
  const ready = catalogue.kit.forces.map(({ id, document }) =>
    tile(catalogue, document, "ready", id),
  );
  return [section("Your forces", [fresh, ...own]), section("Or start from one of ours", ready)];
}

/** @param {string} title @param {Node[]} tiles */
const section = (title, tiles) =>
  html("section", html("header.row", html("h2", title)), html("div.tiles", tiles));

/** @param {Catalogue} catalogue @param {Doc} force @param {string[]} address */
function tile(catalogue, force, ...address) {
  const [cost, ranks] = [html("span.cost"), html("span.ranks")];
  const warning = html("small.problem");
  attempt(async () => {
    const { points, cards, broken, problems } = await catalogue.appraise(force);
    const each = cards.flatMap((card) => Array(card.count > 6 ? 1 : card.count).fill(card.glyph));
    fill(cost, points > 0 && `${points} pts`);
    fill(ranks, each.slice(0, MOST_GLYPHS).map(glyph));
    fill(warning, problems[0]?.message ?? broken[0]);
  });
  return html(
    "a.tile",
    { href: catalogue.address(...address) },
    html("span.heading", html("b", String(force.name)), cost),
    html("small", String(force.summary ?? "")),
    warning,
    ranks,
  );
}
