// The page that adds a monster, or an ally, in mid-fight.

/** @import { Point, Stored } from "../types.js" */
/** @import { Desk, Page } from "./desk.js" */
/** @import { MastersHand } from "./hand.js" */

import { listAt } from "../documents.js";
import { html } from "../dom.js";
import { ownDocuments } from "../library/api.js";
import { segments } from "../panels/widgets.js";
import { sent } from "./hand.js";
import { hint } from "./sheet.js";

const ROLES = ["Enemy", "Hidden", "Ally"].map((label) => ({ value: label, label }));

/** @param {Desk} desk @param {MastersHand} hand @returns {Page} */
export function addingPage(desk, hand) {
  let role = "Enemy";
  /** The library's lists and forces, once they have been asked for. @type {Stored[] | undefined} */
  let own;

  /** @param {string} name @param {string} summary @param {string | object} kind */
  const line = (name, summary, kind) => {
    /** @param {Point} point */
    const pick = (point) =>
      desk.rule("add", {
        kind,
        at: sent(point),
        side: role === "Ally" ? 0 : 1,
        hidden: role === "Hidden",
      });
    const tool = {
      name: `add ${JSON.stringify(kind)}`,
      hint: `Pick a place for each ${name} to be added.`,
      repeats: true,
      pick,
    };
    return html(
      "button.choice",
      hand.holding(tool),
      html("span.words", html("span", name), html("small", summary)),
    );
  };

  async function readLibrary() {
    own = [];
    own = (await ownDocuments(desk.session.game.recipe.ruleset, "profiles", "force")).flat();
    desk.onChange();
  }

  return ({ bestiary, takes_profiles }) => {
    // Only the table's owner has a library.
    if (!own && takes_profiles && desk.session.game.owner) readLibrary();
    const owned = (own ?? []).flatMap(({ name, document }) =>
      listAt(document, "profiles").map((profile) => line(String(profile.name), name, profile)),
    );
    return [
      segments("It is added as", ROLES, role, (chosen) => (role = chosen)),
      hint("Pick a kind, and then places on the board. Players do not see the hidden."),
      html(
        "div.cast",
        bestiary.map(({ id, name, summary }) => line(name, summary, id)),
      ),
      owned.length > 0 && [html("h3", "Your own"), html("div.cast", owned)],
    ];
  };
}
