// The force builder, at `#/builder/RULESET/VIEW/…`. Everything in it comes from the ruleset's schema.

/** @import { Child } from "../../dom.js" */

import { request } from "../../api.js";
import { html } from "../../dom.js";
import { damagedFiles } from "../../forms/shelf.js";
import { showPage, useStyles } from "../../frame.js";
import { library } from "../../library/api.js";
import { ownCopy } from "../../library/schema.js";
import { cardSheet } from "./card-sheet.js";
import { Draft, saving } from "./draft.js";
import { ForceEditor } from "./force-editor.js";
import { forceList } from "./force-list.js";
import { importTools } from "./importing.js";
import { profileLists } from "./profile-lists.js";
import { Shelf } from "./shelf.js";

const STYLES = ["builder", "builder-force", "schema-form", "roster-cards"];

/** The ruleset that was last open, which the site's link comes back to. */
let lastRuleset = "";

/** @param {HTMLElement} screen @param {string} path @param {AbortSignal} signal */
export async function open(screen, path, signal) {
  const [wanted, view = "", ...rest] = path.split("/");
  const [listed] = await Promise.all([request("GET", "builder"), saving, ...STYLES.map(useStyles)]);
  /** @type {{ id: string, name: string }[]} */
  const rulesets = listed.rulesets;
  const ruleset = rulesets.find(({ id }) => id === (wanted || lastRuleset || rulesets[0]?.id));
  if (!ruleset) throw new Error("No such game has forces to build.");
  lastRuleset = ruleset.id;
  const shelf = await Shelf.open(ruleset, html("div", { class: "builder" }));
  const content = await contentOf(shelf, view, rest, signal);
  if (signal.aborted) return;
  if (view !== "cards") shelf.host.append(heading(shelf, rulesets, view, signal));
  const kind = { "": "force", profiles: "profiles", rules: "house-rule" }[view];
  const damaged = kind && damagedFiles(shelf.host, shelf.ruleset, kind);
  shelf.host.append(html("div", { class: "stack" }, damaged, content));
  showPage(screen, "builder", "Forces", shelf.host);
  scrollTo(0, 0);
  const dismiss = () => {
    if (!location.hash.startsWith("#/builder")) document.querySelector(".announcement")?.remove();
  };
  signal.addEventListener("abort", dismiss);
}

/**
 * @param {Shelf} shelf @param {string} view @param {string[]} rest @param {AbortSignal} signal
 * @returns {Promise<Child[]>}
 */
async function contentOf(shelf, view, [first = "", second = ""], signal) {
  if (view === "profiles") return profileLists(shelf);
  if (view === "cards") return cardSheet(shelf, first, second);
  if (view === "force" || view === "ready")
    return [new ForceEditor(await draftOf(shelf, view, first), signal).element];
  if (view !== "rules") return forceList(shelf);
  const panel = html("div");
  const { mount } = await import("../../house-rules/panel.js");
  await mount(panel, shelf.ruleset, signal);
  return [panel];
}

/** A new force, or a copy of a ready one, is not kept until it is changed.
 * @param {Shelf} shelf @param {string} view @param {string} id
 */
async function draftOf(shelf, view, id) {
  const ready = view === "ready" && shelf.kit.forces.find((force) => force.id === id);
  if (ready) {
    const name = `My ${ready.document.name.replace(/^The /, "")}`.slice(0, 80);
    return new Draft(shelf, { ...ownCopy(shelf.kit.force_schema, ready.document), name });
  }
  if (id === "new") return new Draft(shelf, shelf.kit.new_force);
  const stored = await library.get(shelf.ruleset, "force", id);
  return new Draft(shelf, stored.document, stored);
}

/**
 * @param {Shelf} shelf @param {{ id: string, name: string }[]} rulesets @param {string} view
 * @param {AbortSignal} signal
 */
function heading(shelf, rulesets, view, signal) {
  const tab = ["profiles", "rules"].includes(view) ? view : "";
  const onchange = () => {
    location.hash = `#/builder/${game.value}${tab === "profiles" ? "/profiles" : ""}`;
  };
  const game = html(
    "select",
    { "aria-label": "Game", onchange },
    rulesets.map(({ id, name }) =>
      html("option", { value: id, selected: id === shelf.ruleset }, name),
    ),
  );
  const tabs = [
    ["", "Forces"],
    ["profiles", "Profiles"],
    ...(shelf.hasHouseRules ? [["rules", "House rules"]] : []),
  ];
  const links = tabs.map(([key, label]) =>
    html(
      "a",
      { href: shelf.address(...(key ? [key] : [])), "aria-current": key === tab && "page" },
      label,
    ),
  );
  return html(
    "header",
    { class: "builder-heading" },
    html("h1", { class: "unseen" }, "Force builder"),
    game,
    html("nav", { "aria-label": "Builder" }, links),
    tab !== "rules" && html("div", { class: "row" }, importTools(shelf, signal)),
  );
}
