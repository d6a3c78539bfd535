// Roster cards on white, as they will be printed.

/** @import { Catalogue } from "./catalogue.js" */

import { html } from "../../dom.js";
import { library } from "../../library/api.js";
import { button, linkButton } from "../../panels/widgets.js";
import { rosterCard } from "./parts.js";

/** The cards of a force, of a list, or else of the built-in profiles.
 * @param {Catalogue} catalogue @param {string} kind @param {string} id
 */
export async function cardSheet(catalogue, kind, id) {
  const { name, cards, points, broken } = await roster(catalogue, kind, id);
  const back = catalogue.address(...(kind === "force" ? [kind, id] : ["profiles"]));
  const tools = html(
    "div.row.toolbar",
    linkButton("Back", back),
    button("Print", () => print(), "primary"),
  );
  const heading = html(
    "header",
    html("h1", name),
    html("p", points > 0 ? `${catalogue.title} · ${points} points` : catalogue.title),
    broken.map((limit) => html("p.exceeded", limit)),
  );
  const deck = cards.map((card) => rosterCard(card));
  return [tools, html("section.roster-sheet", heading, html("div.roster-cards", deck))];
}

/** @param {Catalogue} catalogue @param {string} kind @param {string} id */
async function roster(catalogue, kind, id) {
  const plain = { name: "Built-in profiles", points: 0, broken: /** @type {string[]} */ ([]) };
  if (!kind) return { ...plain, cards: catalogue.kit.profiles.map(({ card }) => card) };
  const { name, document } = await library.get(catalogue.ruleset, kind, id);
  if (kind === "force") return { name, ...(await catalogue.appraise(document)) };
  const rows = await catalogue.judge(document.profiles);
  return { ...plain, name, cards: rows.flatMap(({ card }) => card ?? []) };
}
