// Small parts that the builder's views share.

/** @import { Child } from "../../dom.js" */
/** @import { Doc, Problem, RosterCard } from "../../types.js" */

import { GLYPHS, icon } from "../../art/symbols.js";
import { html } from "../../dom.js";
import { button } from "../../panels/widgets.js";

/** @param {string} name */
export const glyph = (name) => html("span.glyph", icon(name, GLYPHS));

/** Without the profile's own remarks, which a card lists among them. @param {RosterCard} card */
export const trueRules = ({ rules }) => rules.filter(([rule]) => rule !== "Notes");

/** @param {RosterCard} card */
export const statLine = ({ stats }) =>
  html(
    "span.stat-line",
    stats.map(([label, value]) => html("span", `${label} `, html("b", value))),
  );

/** @param {RosterCard} card @param {string} [heading] Its name's tag. @param {Child} [tools] */
export function rosterCard(card, heading = "h2", tools = false) {
  const name = `${card.count > 1 ? `${card.count} × ` : ""}${card.name}`;
  const title = html(heading === "h2" ? "h2" : "h3", {}, name);
  const cost = [html("b", String(card.points)), card.count > 1 ? " each" : " pts"];
  const header = html(
    "header",
    glyph(card.glyph),
    html("div", title, html("p", card.subtitle)),
    card.points > 0 && html("p.cost", cost),
  );
  const stats = card.stats.map(([label, value]) =>
    html("div", html("dt", label), html("dd", value)),
  );
  const rules = card.rules.map(([rule, summary]) => {
    const words = [html("b", `${rule}. `), summary || "No rule here: resolve it by hand."];
    return html(summary ? "p.ability" : "p.ability.by-hand", words);
  });
  return html(
    "article.roster-card",
    { key: card.name, "aria-label": card.name },
    header,
    html("dl", stats),
    rules,
    tools,
  );
}

/**
 * Downloads of a document in the library.
 * @param {string[]} formats @param {(format: string) => unknown} download
 */
export function exportMenu(formats, download) {
  const options = formats.map((format) => {
    /** @param {{ currentTarget: any }} event */
    const pick = ({ currentTarget }) => {
      currentTarget.closest("details").open = false;
      return download(format);
    };
    return button(format.toUpperCase(), pick, "small");
  });
  /** @param {{ target: any, relatedTarget: Node | null }} event */
  const onfocusout = ({ target, relatedTarget }) => {
    const menu = target.closest("details");
    if (relatedTarget && menu && !menu.contains(relatedTarget)) menu.open = false;
  };
  return html(
    "details.export",
    { onfocusout },
    html("summary.button.small", "Export"),
    html("div", options),
  );
}

/** @param {string} query @param {(query: string) => unknown} onSearch */
export function searchBox(query, onSearch) {
  const words = { placeholder: "Find a name or an ability", "aria-label": "Find a profile" };
  return html("input", {
    type: "search",
    value: query,
    ...words,
    oninput: ({ target }) => onSearch(target.value),
  });
}

/**
 * A problem of a profile, with a button for each way to mend an unknown name.
 * @param {Problem} problem @param {Doc} profile It is changed in place. @param {() => unknown} mended
 */
export function mendable(problem, profile, mended) {
  /** @param {(profile: Doc, problem: Problem) => void} mend */
  const mending = (mend) => () => {
    mend(profile, problem);
    return mended();
  };
  return html(
    "div.mendable.row",
    html("p", problem.message.replace(/ Choose from: .*/, problem.likely ? "" : "$&")),
    problem.likely && button(`Use ${problem.likely}`, mending(useLikely), "small"),
    problem.keepable && button("Keep as a trait", mending(keepAsTrait), "small"),
  );
}

/** @param {Doc} profile @param {Problem} problem @returns {[any, string]} */
function placeOf(profile, { field = "" }) {
  const keys = field.split(".");
  return [keys.slice(0, -1).reduce((holder, key) => holder[key], profile), keys[keys.length - 1]];
}

/** Any numbers after the name stay. @param {Doc} profile @param {Problem} problem */
function useLikely(profile, problem) {
  const [holder, key] = placeOf(profile, problem);
  const numbers = String(holder[key]).match(/\s*(\(.*\)|\d[\d/]*)$/)?.[1];
  holder[key] = [problem.likely, numbers].filter(Boolean).join(" ");
}

/** @param {Doc} profile @param {Problem} problem */
export function keepAsTrait(profile, problem) {
  const [holder, key] = placeOf(profile, problem);
  const taken = Array.isArray(holder) ? holder.splice(Number(key), 1) : [holder[key]];
  if (!Array.isArray(holder)) delete holder[key];
  profile.traits = [...(profile.traits ?? []), ...taken];
}
