// The form that starts a game. Its defaults make a good one.

/** @import { Listing, Offer, Recipe, Ruleset, Scenario } from "../types.js" */
/** @import { Battle, Item } from "./shelf.js" */

import { messageOf } from "../api.js";
import { GLYPHS, icon } from "../art/symbols.js";
import { fill, html } from "../dom.js";
import { nameField } from "../online/invitation.js";
import { checkbox, crest, segments } from "../panels/widgets.js";
import { nickname, read, write } from "../preferences.js";
import { startGame } from "../start.js";
import { Seating } from "./seating.js";
import { Shelf } from "./shelf.js";

const PERSON = "person";
const GUEST = "guest";
const COMPUTER = "computer";
/** @type {[string, string][]} */
const OPPONENTS = [
  [COMPUTER, "The computer"],
  [GUEST, "A friend by link"],
  [PERSON, "A friend at this screen"],
];
/** The side that a game master runs. */
const MASTERS_SIDE = 1;

/** @param {Offer} offer @param {URLSearchParams} presets */
export function newGame({ rulesets, levels }, presets) {
  const body = html("div", { class: "stack" });
  /** @param {Ruleset} ruleset */
  const show = (ruleset) => fill(body, new Form(ruleset, levels, presets).parts);
  const first = rulesets.find(({ id }) => id === presets.get("ruleset")) ?? rulesets[0];
  show(first);
  const picker =
    rulesets.length > 1
      ? cards("Game", rulesets, first, show, "games")
      : html("h2", {}, first.name);
  return html("section", { class: "new-game stack", "aria-label": "New game" }, picker, body);
}

class Form {
  #opponent = COMPUTER;
  #ownSide = 0;
  #realDice = false;
  #openForces = true;
  /** @type {Item[]} */
  #forces = [];
  /** @type {Set<string>} */
  #settings = new Set();
  #company = html("div", { class: "company" });
  #scenarios = html("div");
  #sides = html("div", { class: "forces" });
  #options = html("div", { class: "stack" });
  #problem = html("p", { class: "problem", role: "alert" });

  /** @param {Ruleset} ruleset @param {Listing[]} levels @param {URLSearchParams} presets */
  constructor(ruleset, levels, presets) {
    this.ruleset = ruleset;
    this.levels = levels;
    this.level = levels.find(({ id }) => id === read("level")) ?? levels[0];
    this.shelf = new Shelf(ruleset);
    this.seating = new Seating(levels);
    this.scenario = this.shelf.scenarios[0];
    this.#pickScenario(this.scenario);
    this.#drawScenarios();
    this.#drawCompany();
    this.#addOwnDocuments(presets);
    const opponent = segments("Opponent", OPPONENTS, COMPUTER, (player) =>
      this.#pickOpponent(player),
    );
    const start = this.#startButton("button primary", () => this.#recipe, "Start the battle");
    this.parts = [
      html("p", { class: "quiet" }, ruleset.summary),
      ...ruleset.scenarios.filter(({ guided }) => guided).map((one) => this.#lesson(one)),
      html("div", { class: "launch" }, opponent, this.#company, start),
      this.#problem,
      this.seating.element,
      this.#scenarios,
      html("fieldset", {}, html("legend", {}, "Forces"), this.#sides),
      this.#options,
      // On a phone the first button is by now a few screens up.
      this.#startButton("button primary again", () => this.#recipe, "Start with these choices"),
    ];
  }

  /** @returns {Recipe} */
  get #recipe() {
    const other = this.#opponent === COMPUTER ? this.level.id : this.#opponent;
    const bySide = this.#forces.map((_, side) => (side === this.#ownSide ? PERSON : other));
    return {
      ruleset: this.ruleset.id,
      scenario: this.scenario.source,
      forces: this.#forces.map(({ source }) => source),
      settings: this.#offeredSettings.map(({ id }) => id).filter((id) => this.#settings.has(id)),
      players: this.seating.players ?? bySide,
      real_dice: this.#opponent === PERSON && this.#realDice,
      open_forces: this.#openForces,
    };
  }

  get #offeredSettings() {
    return this.ruleset.settings.filter((one) => !one.people_only || this.#opponent !== COMPUTER);
  }

  /** @param {URLSearchParams} presets */
  async #addOwnDocuments(presets) {
    if (!(await this.shelf.stock()) && !String(presets)) return;
    const scenario = this.shelf.scenarios.find(({ id }) => id === presets.get("scenario"));
    if (scenario) this.#pickScenario(scenario);
    const force = this.shelf.forces.find(({ id }) => id === presets.get("force"));
    if (force) this.#forces[this.#ownSide] = force;
    this.#drawScenarios();
    this.#drawDetails();
  }

  /** @param {string} opponent */
  #pickOpponent(opponent) {
    this.#opponent = opponent;
    // Whoever sends out links to a role-playing fight is most likely running it.
    if (this.ruleset.mastered) this.#ownSide = opponent === GUEST ? MASTERS_SIDE : 0;
    this.#drawCompany();
    this.#drawDetails();
  }

  /** @param {Battle} scenario */
  #pickScenario(scenario) {
    this.scenario = scenario;
    this.#forces = scenario.forces.map((source) => this.shelf.forceOf(source));
    this.#ownSide = Math.min(this.#ownSide, scenario.forces.length - 1);
    this.#drawDetails();
  }

  #drawScenarios() {
    fill(
      this.#scenarios,
      cards("Scenario", this.shelf.scenarios, this.scenario, (one) => this.#pickScenario(one)),
    );
  }

  /** What there is to say about the kind of opponent. */
  #drawCompany() {
    if (this.#opponent === COMPUTER) return fill(this.#company, this.#levelPicker());
    if (this.#opponent === PERSON) {
      const about = "Roll your own dice, and type in what comes up.";
      return fill(
        this.#company,
        checkbox("Real dice", about, this.#realDice, (on) => {
          this.#realDice = on;
        }),
      );
    }
    const about = "They can pick another, or bring a file, when they join.";
    const open = checkbox("They may bring a force", about, this.#openForces, (on) => {
      this.#openForces = on;
    });
    return fill(this.#company, nameField(nickname()).element, open);
  }

  #levelPicker() {
    const summary = html("small", {}, this.level.summary);
    /** @type {[string, string][]} */
    const options = this.levels.map(({ id, name }) => [id, name]);
    const picker = segments("The computer's level", options, this.level.id, (id) => {
      this.level = this.levels.find((level) => level.id === id) ?? this.level;
      write("level", id);
      fill(summary, this.level.summary);
      this.#reseat();
    });
    return [picker, summary];
  }

  #reseat() {
    this.seating.clear();
    if (this.ruleset.mastered || this.#forces.length > 2) this.seating.show(this.#recipe);
    else fill(this.seating.element);
  }

  #drawDetails() {
    fill(
      this.#sides,
      this.#forces.map((_, side) => this.#force(side)),
    );
    const boxes = this.#offeredSettings.map(({ id, name, summary }) =>
      checkbox(
        name,
        summary,
        this.#settings.has(id),
        () => this.#settings.delete(id) || this.#settings.add(id),
      ),
    );
    fill(
      this.#options,
      boxes.length > 0 && html("fieldset", {}, html("legend", {}, "Rule options"), boxes),
    );
    this.#reseat();
  }

  /** @param {number} side */
  #force(side) {
    const chosen = this.#forces[side];
    const { forces } = this.shelf;
    const builtIn = [
      ...(forces.includes(chosen) ? [] : [chosen]),
      ...forces.filter(({ isOwn }) => !isOwn),
    ];
    const own = forces.filter(({ isOwn }) => isOwn);
    const summary = html("small", {}, chosen.summary);
    const onchange = () => {
      this.#forces[side] = [...builtIn, ...own][select.selectedIndex];
      fill(summary, this.#forces[side].summary);
      this.#reseat();
    };
    /** @param {Item} force */
    const option = (force) =>
      html("option", { value: force.id, selected: force === chosen }, force.name);
    const select = html(
      "select",
      { "aria-label": `Force of side ${side + 1}`, onchange },
      builtIn.map(option),
      own.length > 0 && html("optgroup", { label: "Your own" }, own.map(option)),
    );
    const claim = html("input", {
      type: "radio",
      name: "own-side",
      checked: side === this.#ownSide,
      "aria-label": `I play this side (${side + 1})`,
      onchange: () => {
        this.#ownSide = side;
        this.#reseat();
      },
    });
    return html(
      "div",
      { class: "force" },
      html("div", { class: "row" }, crest(side), select),
      summary,
      this.#opponent !== PERSON && html("label", { class: "option" }, claim, "I play this side"),
    );
  }

  /** @param {Scenario} scenario */
  #lesson({ id, name, summary, forces }) {
    const players = forces.map((_, side) => (side === 0 ? PERSON : "scripted"));
    const recipe = { ruleset: this.ruleset.id, scenario: id, players };
    const words = html(
      "span",
      {},
      html("b", {}, "Learn to play"),
      html("small", {}, `${name}. ${summary}`),
    );
    return this.#startButton("lesson", () => recipe, icon("scroll", GLYPHS), words, icon("play"));
  }

  /** @param {string} name @param {() => Recipe} recipe @param {(Node | string)[]} content */
  #startButton(name, recipe, ...content) {
    const onclick = async () => {
      button.disabled = true;
      await startGame(recipe()).catch((error) =>
        fill(this.#problem, messageOf(error)).scrollIntoView({ block: "nearest" }),
      );
      button.disabled = false;
    };
    const button = html("button", { class: name, onclick }, content);
    return button;
  }
}

/**
 * Radio buttons that each have a name and a summary. As "games" they have only the name.
 * @template {Listing & { isOwn?: boolean }} Card
 * @param {string} legend @param {Card[]} items @param {Card} chosen
 * @param {(item: Card) => unknown} onChoose
 */
function cards(legend, items, chosen, onChoose, kind = "") {
  const labels = items.map((item) => {
    const onchange = () => onChoose(item);
    const radio = html("input", {
      type: "radio",
      name: legend,
      checked: item === chosen,
      onchange,
    });
    const summary = item.isOwn ? `Your own. ${item.summary}` : item.summary;
    return html("label", {}, radio, html("b", {}, item.name), !kind && html("small", {}, summary));
  });
  return html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: `cards ${kind}` }, labels),
  );
}
