// The odds of one exchange, for people playing with real miniatures. `#/odds/RULESET` picks a game.

/** @import { Odds, OddsChoices } from "../../types.js" */

import { api, request } from "../../api.js";
import { html, redraw, set } from "../../dom.js";
import { form } from "../../forms/form.js";
import { choiceField } from "../../forms/schema.js";
import { showPage, useStyles } from "../../frame.js";
import { ownDocuments } from "../../library/api.js";
import { button, optionsOf, problemLine } from "../../panels/widgets.js";
import { chances } from "./chances.js";
import { combatantForm, firstCombatant, sourceOf } from "./combatant.js";

const TYPING_PAUSE = 350;

/** @param {HTMLElement} screen @param {string} path @param {AbortSignal} signal */
export async function open(screen, path, signal) {
  const [rulesets] = await Promise.all([api.rulesets(), useStyles("forms"), useStyles("odds")]);
  const { id: game } = rulesets.find(({ id }) => id === path) ?? rulesets[0];
  const route = `odds/${encodeURIComponent(game)}`;
  /** @type {OddsChoices} */
  const choices = await request("GET", route);
  const own = (await ownDocuments(game, "profiles", "force")).flat();
  if (signal.aborted) return;

  const exchange = html("section.sheet-panel.stack", { "aria-label": "The exchange" });
  const result = html("div.odds-result", { "aria-live": "polite" });
  const combatants = [0, 1].map((side) => firstCombatant(choices, side));
  const flags = Object.fromEntries(choices.flags.map(({ name, choices }) => [name, choices[0]]));
  const properties = Object.fromEntries(
    choices.flags.map(({ name, choices }) => [name, { enum: choices }]),
  );
  let [latest, pause, problem] = [0, 0, ""];

  async function ask() {
    const question = ++latest;
    const [attacker, defender] = combatants.map(sourceOf);
    set(result, { "aria-busy": "true" });
    /** @type {Odds | Error} */
    const reply =
      attacker && defender
        ? await request("POST", route, { attacker, defender, flags }).catch((error) => error)
        : new Error("Pick or type both profiles.");
    if (question !== latest) return;
    problem = reply instanceof Error ? reply.message : "";
    redraw(set(result, { "aria-busy": false }), !(reply instanceof Error) && chances(reply));
    draw();
  }

  /** @param {() => unknown} change */
  function changed(change, isTyped = false) {
    change();
    clearTimeout(pause);
    pause = setTimeout(ask, isTyped ? TYPING_PAUSE : 0);
    draw();
  }

  function draw() {
    const sides = combatants.map((one, side) =>
      combatantForm(one, side, choices, own, (other, isTyped) =>
        changed(() => (combatants[side] = other), isTyped),
      ),
    );
    const options = form(
      { properties },
      flags,
      (name, value) => changed(() => (flags[name] = value)),
      { id: "flags", look: "spread" },
    );
    const swap = button("Swap sides", () => changed(() => combatants.reverse()));
    redraw(
      exchange,
      html("div.odds-pair", sides),
      html("div.odds-flags", options, swap),
      problemLine(problem),
    );
  }

  const purpose = "The chances of one exchange, from the same rules that the table plays by.";
  const games = { properties: { game: choiceField("Game", optionsOf(rulesets)) } };
  const picker = form(games, { game }, (_, id) => location.assign(`#/odds/${id}`), {
    id: "odds",
    look: "spread",
  });
  const header = html("header", html("div", html("h1", "Odds"), html("p.quiet", purpose)), picker);
  draw();
  showPage(screen, "odds", "Odds", header, exchange, result);
  ask();
}
