// The Tales under way, and those that can be begun.

/** @import { Doc } from "../../library/types.js" */
/** @import { Listing } from "../../types.js" */
/** @import { Index, Summary } from "./types.js" */

import { api, request } from "../../api.js";
import { icon } from "../../art/symbols.js";
import { fill, html } from "../../dom.js";
import { keptDocuments } from "../../forms/keeper.js";
import { attempt, confirmDeletion, damagedFiles, importButton } from "../../forms/shelf.js";
import { showPage } from "../../frame.js";
import { library } from "../../library/api.js";
import { iconButton, openDialog, segments } from "../../panels/widgets.js";
import { chapterMap } from "./map.js";

const ABOUT =
  "A run of games with one company. Each result picks the road ahead, and those who fall may not get up.";

/** Asks who plays the enemy, and begins. */
export async function begin(
  /** @type {HTMLElement} */ host,
  /** @type {string} */ ruleset,
  /** @type {Doc} */ tale,
) {
  const { levels } = await api.offer();
  let opponent = (levels.find(({ id }) => id === "scripted") ?? levels[0]).id;
  /** @type {[string, string][]} */
  const options = levels.map(({ id, name }) => [id, name]);
  const choose = (/** @type {string} */ id) => {
    opponent = id;
  };
  const onclick = () => {
    dialog.close();
    attempt(host, async () => {
      location.hash = `#/tales/${(await request("POST", "tales", { ruleset, tale, opponent })).id}`;
    });
  };
  const dialog = openDialog(
    host,
    tale.name,
    html(
      "p",
      {},
      "Who plays the enemy? The computer, at one of its levels, or a friend at this screen.",
    ),
    segments("Opponent", [...options, ["person", "A friend"]], opponent, choose),
    html("button", { class: "button primary", onclick, autofocus: true }, "Begin the Tale"),
  );
}

/** @param {HTMLElement} host @param {Summary} summary @param {() => unknown} again */
function tellingTile(host, { id, problem, name = "this Tale", ...telling }, again) {
  const remove = () => request("DELETE", `tales/${id}`).then(again);
  const note = "Its company and its story go for good. Its games stay among your games.";
  const bin = iconButton("bin", `Delete ${name}`, () => confirmDeletion(host, name, note, remove));
  if (problem) {
    return html(
      "li",
      { class: "shelf-tile" },
      html("p", { class: "problem" }, problem),
      html("footer", {}, bin),
    );
  }
  const { company, living, verdicts, next } = telling;
  const marks = verdicts.map((verdict) => html("span", { class: `verdict ${verdict}` }, verdict));
  const href = `#/tales/${id}`;
  return html(
    "li",
    { class: "shelf-tile" },
    html(
      "a",
      { href },
      html("h3", {}, name),
      html("small", {}, `${company}, ${living} living`),
      html("p", { class: "row" }, marks),
      html("p", {}, next.length ? `Next: ${next.join(", or ")}` : "It is told."),
    ),
    html(
      "footer",
      {},
      html(
        "a",
        { class: next.length ? "button primary" : "button", href },
        next.length ? "Go on" : "Read it",
      ),
      bin,
    ),
  );
}

/**
 * @param {HTMLElement} host @param {string} ruleset @param {Doc} tale @param {string} origin
 * @param {HTMLElement[]} buttons
 */
function taleTile(host, ruleset, tale, origin, ...buttons) {
  const onclick = () => attempt(host, () => begin(host, ruleset, tale));
  const about = typeof tale.summary === "string" && html("p", { class: "quiet" }, tale.summary);
  return html(
    "li",
    { class: "shelf-tile" },
    html(
      "div",
      {},
      chapterMap(tale, { small: true }),
      html("h3", {}, tale.name),
      html("small", {}, origin),
      about,
    ),
    html(
      "footer",
      {},
      html(
        "button",
        { class: "button primary", onclick, "aria-label": `Begin ${tale.name}` },
        icon("play"),
        "Begin",
      ),
      buttons,
    ),
  );
}

/** @param {HTMLElement} screen @param {AbortSignal} signal */
export async function showIndex(screen, signal) {
  /** @type {[Index, { rulesets: Listing[] }]} */
  const [index, catalogue] = await Promise.all([request("GET", "tales"), api.offer()]);
  const own = await Promise.all(index.rulesets.map(({ id }) => keptDocuments(id, "tale")));
  if (signal.aborted) return;
  const host = html("div", { class: "shelf-page" });
  const again = () => showIndex(screen, signal);
  const nameOf = (/** @type {string} */ id) =>
    catalogue.rulesets.find((r) => r.id === id)?.name ?? id;
  /** @type {(href: string, label: string) => HTMLElement} */
  const pencil = (href, label) =>
    html("a", { class: "icon-button", href, "aria-label": label, title: label }, icon("pencil"));

  const tiles = index.rulesets.flatMap(({ id: ruleset, tales }, at) => [
    ...tales.map(({ id, document }) =>
      taleTile(
        host,
        ruleset,
        document,
        nameOf(ruleset),
        pencil(`#/tales/write/${ruleset}/new/${id}`, `Write your own version of ${document.name}`),
      ),
    ),
    ...own[at].map(({ id, name, document }) => {
      const remove = () => library.remove(ruleset, "tale", id).then(again);
      const note = "Any telling of it that is under way goes on.";
      const bin = iconButton("bin", `Delete ${name}`, () =>
        confirmDeletion(host, name, note, remove),
      );
      return taleTile(
        host,
        ruleset,
        document,
        `Yours · ${nameOf(ruleset)}`,
        pencil(`#/tales/write/${ruleset}/${id}`, `Edit ${name}`),
        bin,
      );
    }),
  ]);

  const writing = html("p", { class: "row" });
  /** @param {string} ruleset */
  const offerWriting = (ruleset) =>
    fill(
      writing,
      html(
        "a",
        { class: "button", href: `#/tales/write/${ruleset}/new` },
        icon("pencil"),
        "Write a Tale",
      ),
      importButton(host, ruleset, "tale", ({ id }) =>
        location.assign(`#/tales/write/${ruleset}/${id}`),
      ),
    );
  /** @type {[string, string][]} */
  const games = index.rulesets.map(({ id }) => [id, nameOf(id)]);
  if (games.length) offerWriting(games[0][0]);
  const tellings = index.tellings.map((summary) => tellingTile(host, summary, again));
  fill(
    host,
    html("div", {}, html("h1", {}, "Tales"), html("p", { class: "quiet" }, ABOUT)),
    tellings.length
      ? [html("h2", {}, "Under way"), html("ul", { class: "shelf-tiles" }, tellings)]
      : [],
    html("h2", {}, "Begin a Tale"),
    index.rulesets.map(({ id }) => damagedFiles(host, id, "tale")),
    html("ul", { class: "shelf-tiles wide" }, tiles),
    html("h2", {}, "Write your own"),
    games.length > 1 && segments("Game", games, games[0][0], offerWriting),
    writing,
  );
  showPage(screen, "tales", "Tales", host);
}
