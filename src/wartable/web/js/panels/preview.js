// What a choice would do: how the number is made up, the odds and the risks.

/** @import { Bar, Outlook } from "../types.js" */
/** @import { Glossary } from "./glossary.js" */

import { html } from "../dom.js";
import { crest } from "./widgets.js";

/** @param {Outlook} outlook @param {Glossary} glossary */
export function outlookOf({ preview, refusal }, glossary) {
  if (!preview) return [html("p.note.tone-bad", glossary.linked(refusal ?? ""))];
  const terms = preview.terms.map(({ label, value, rule }) =>
    html("div", html("dt", glossary.link(label, rule, false)), html("dd", value)),
  );
  return [
    html("h2", preview.title),
    terms.length > 0 && html("dl.terms", terms),
    ...preview.bars.map(oddsBar),
    ...preview.notes.map((note) =>
      html(
        "p",
        { class: `note tone-${note.tone}` },
        note.chance !== undefined && html("b", { title: note.fraction }, `${chanceOf(note)} `),
        glossary.linked(note.text),
        proviso(note.hangs_on),
      ),
    ),
  ];
}

/** What a warning or some odds of a later time hang on. @param {string | undefined} text */
function proviso(text) {
  return text !== undefined && html("small.proviso", ` (${text})`);
}

/** @param {{ chance?: number, fraction?: string }} likelihood */
function chanceOf({ chance, fraction }) {
  return chance === undefined ? "" : `${fraction ? "" : "≈"}${percentage(chance)}`;
}

/** The gist, for a screen reader. @param {Outlook} outlook */
export function spoken({ preview, refusal }) {
  if (!preview) return refusal ?? "";
  const odds = preview.bars.map(({ label, shares }) => {
    const chances = shares.map(
      ({ outcome, chance }) => chance && `${outcome} ${percentage(chance)}`,
    );
    return `${label}: ${chances.filter(Boolean).join(", ")}`;
  });
  const notes = preview.notes.map((note) =>
    [chanceOf(note), note.text, note.hangs_on].filter(Boolean).join(" "),
  );
  return [preview.title, ...odds, ...notes].join(". ");
}

/** @param {Bar} bar */
function oddsBar({ label, side, shares, hangs_on }) {
  const possible = shares.filter((share) => share.chance > 0);
  /** Neighbours of one tone are told apart by stripes. @param {number} at */
  const paint = (at) => {
    const { tone } = possible[at];
    const repeats = possible.slice(0, at).filter((share) => share.tone === tone).length;
    return `tone-${tone}${repeats % 2 ? " striped" : ""}`;
  };
  const strips = possible.map(({ chance }, at) => {
    const strip = html("span", { class: paint(at) });
    strip.style.flexGrow = String(chance * 1000);
    return strip;
  });
  const legend = possible.map(({ outcome, chance, fraction }, at) =>
    html(
      "li",
      { title: fraction },
      html("i", { class: paint(at) }),
      html("span", outcome),
      html("b", chanceOf({ chance, fraction })),
    ),
  );
  return html(
    "div.odds",
    html("h3.inline", crest(side), label),
    proviso(hangs_on),
    html("div.bar", strips),
    html("ul", legend),
  );
}

/** Never rounds a risk down to nothing, or up to a certainty. @param {number} chance */
function percentage(chance) {
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1 - 1e-9) return ">99.9%";
  const isExtreme = chance < 0.01 || (chance > 0.99 && chance <= 0.999);
  return `${(chance * 100).toFixed(isExtreme ? 1 : 0)}%`;
}
