// What there is to know about a piece, or about the ground.

/** @import { Piece, Scene, Terrain } from "../types.js" */
/** @import { Glossary } from "./glossary.js" */

import { ICONS, icon } from "../art/symbols.js";
import { portrait } from "../board/pieces.js";
import { html } from "../dom.js";

/** A trait with more to say than this takes a row. */
const LONGEST_CHIP = 24;

/** @param {Piece} piece @param {Scene} scene @param {Glossary} glossary */
export function pieceCard(piece, scene, glossary) {
  const { subtitle, stats, traits, origin } = piece.card;
  const title = html("div", html("h2", piece.name), html("p", glossary.linked(subtitle)));
  const numbers = stats.map(({ label, value, rule }) =>
    html("div", html("dt", glossary.link(label, rule)), html("dd", value)),
  );
  const badges = piece.badges.map(({ icon: name, label, tone }) =>
    html(
      "li",
      { class: `status tone-${tone}` },
      icon(name, ICONS),
      html("span", glossary.linked(label)),
    ),
  );
  const abilities = traits.map(({ label, value, rule }) =>
    html(
      "li",
      { class: value.length > LONGEST_CHIP && "long" },
      glossary.link(label, rule ?? label),
      value && html("small", value),
    ),
  );
  return [
    html("div.card-title.inline", portrait(piece), title),
    html("dl.stats", numbers),
    html("ul.chips", badges, abilities),
    html("p.origin", [scene.sides[piece.side], origin].filter(Boolean).join(" · ")),
  ];
}

/** @param {Terrain} terrain @param {Glossary} glossary */
export function terrainCard({ name, note, rule }, glossary) {
  const summary = glossary.summary(rule);
  return [
    html("div.card-title.inline", html("div", html("h2", name), html("p", note))),
    summary && html("p", html("b", `${rule}. `), glossary.linked(summary, rule)),
  ];
}

export const emptyCard = () =>
  html("p.quiet", "Point at a piece, or pick the ground, to read about it.");
