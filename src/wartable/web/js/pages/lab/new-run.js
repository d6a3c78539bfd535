// The form that starts a run.

/** @import { Ruleset } from "../../types.js" */
/** @import { Stored } from "../../library/types.js" */
/** @import { Item } from "./fields.js" */
/** @import { Kind, Plan, Preset, Source, Variable } from "./types.js" */

import { messageOf } from "../../api.js";
import { fill, html } from "../../dom.js";
import { segments } from "../../panels/widgets.js";
import { lab } from "./api.js";
import { field, fieldRow, ownDocuments, Picker } from "./fields.js";

/** @type {Record<Kind, { name: string, summary: string, count: string, games: number }>} */
const KINDS = {
  simulate: {
    name: "Who wins?",
    summary: "Win rates, the first move, length, and how each profile or character fares.",
    count: "Games",
    games: 2000,
  },
  sweep: {
    name: "What if?",
    summary: "Vary a stat, an ability, a cost or a rule option, and plot the win rate.",
    count: "Games for each value",
    games: 1000,
  },
  balance: {
    name: "Fair points",
    summary: "Play many random legal forces, and see what each profile should cost.",
    count: "Games",
    games: 10000,
  },
};
const ORDINALS = ["First", "Second", "Third", "Fourth"];
const BOTS = [
  { value: "scripted", label: "Scripted bot" },
  { value: "search", label: "Search bot (slow)" },
  { value: "random", label: "Random bot" },
];

/** @param {Ruleset[]} rulesets @param {Preset} preset */
export async function newRun(rulesets, preset) {
  const body = html("div");
  const show = async () => {
    const ruleset = game.value;
    const [scenarios, forces, lists] = await Promise.all(
      ["scenario", "force", "profiles"].map((kind) => ownDocuments(ruleset.id, kind)),
    );
    if (ruleset === game.value)
      fill(body, new Form(ruleset, scenarios, forces, lists, preset).element);
  };
  const items = rulesets.map((value) => ({ value, label: value.name }));
  /** @type {Picker<Ruleset>} */
  const game = new Picker("Game", items, show);
  game.pick(({ id }) => id === preset.ruleset);
  await show();
  return html(
    "section",
    { class: "sheet-panel stack", "aria-label": "New run" },
    game.element,
    body,
  );
}

class Form {
  /** @type {Kind} */
  #kind = "simulate";
  #details = html("div", { class: "stack" });
  #problem = html("p", { class: "problem", role: "alert" });
  #games = html("input", { type: "number", min: 2, max: 1e8, required: true });
  #seed = html("input", { type: "number", value: 0, min: 0, max: 1e9, required: true });
  #points = html("input", { type: "number", min: 1, max: 1e6, placeholder: "The usual size" });
  #values = html("input", { type: "text", required: true, spellcheck: "false" });
  #keepSides = html("input", { type: "checkbox" });
  /** One for each side of the scenario. @type {Picker<Source>[]} */
  forces = [];
  /** @type {Picker<string>[]} */
  #bots = [];
  #duel = html("div", { class: "stack" });
  #onlyBot = new Picker("Both sides led by", BOTS);
  /** @type {Picker<Variable>} */
  #variable = new Picker("Vary", [], () => this.#suggestValues());
  #latestQuestion = 0;

  /**
   * @param {Ruleset} ruleset @param {Stored[]} scenarios @param {Stored[]} forces
   * @param {Stored[]} lists @param {Preset} preset
   */
  constructor(ruleset, scenarios, forces, lists, preset) {
    this.ruleset = ruleset;
    this.forceItems = sources(ruleset.forces, forces);
    const battles = [...ruleset.scenarios].sort((a, b) => Number(a.guided) - Number(b.guided));
    this.scenario = new Picker("Scenario", sources(battles, scenarios), () => {
      this.#takeScenarioForces();
      this.#askVariables();
    });
    /** @type {Item<Stored | undefined>[]} */
    const listItems = [...lists, ...forces]
      .filter(({ document }) => document.profiles?.length > 1)
      .map((value) => ({ value, label: value.name, group: "Yours" }));
    this.list = new Picker("Profiles", [{ value: undefined, label: "All built in" }, ...listItems]);
    this.settings = ruleset.settings
      .filter((setting) => !setting.people_only)
      .map((setting) => ({ ...setting, box: html("input", { type: "checkbox" }) }));

    const wanted = [...scenarios, ...forces, ...lists].find(({ id }) => id === preset.id);
    if (preset.kind === "scenario") this.scenario.pick((value) => value === wanted?.document);
    this.#takeScenarioForces();
    if (preset.kind === "force") this.forces[0].pick((value) => value === wanted?.document);
    this.list.pick((value) => value === wanted);
    this.#pickKind(wanted && preset.kind === "profiles" ? "balance" : "simulate");

    /** @type {[string, string][]} */
    const kinds = Object.entries(KINDS).map(([kind, { name }]) => [kind, name]);
    this.button = html("button", { class: "button primary" }, "Run");
    this.element = html(
      "form",
      { class: "stack", onsubmit: (/** @type {Event} */ event) => this.#start(event) },
      segments("Question", kinds, this.#kind, (kind) => this.#pickKind(/** @type {Kind} */ (kind))),
      this.#details,
      this.#problem,
      this.button,
    );
  }

  /** @returns {Plan} */
  get #plan() {
    const common = {
      kind: this.#kind,
      ruleset: this.ruleset.id,
      scenario: this.scenario.value,
      settings: this.settings.filter(({ box }) => box.checked).map(({ id }) => id),
      games: this.#games.valueAsNumber || 2,
      seed: this.#seed.valueAsNumber || 0,
    };
    if (this.#kind === "balance") {
      const bots = [this.#onlyBot.value, this.#onlyBot.value];
      const points = this.#points.valueAsNumber || undefined;
      return { ...common, bots, points, profiles: this.list.value?.document.profiles };
    }
    const { path, values } = this.#variable.value ?? {};
    const vary = values ? `${path}=${this.#values.value}` : path;
    return {
      ...common,
      forces: this.forces.map((picker) => picker.value),
      bots: this.#bots.map((picker) => picker.value),
      swap: this.#keepSides.checked ? false : undefined,
      vary: this.#kind === "sweep" ? vary : undefined,
    };
  }

  /** @param {Kind} kind */
  #pickKind(kind) {
    this.#kind = kind;
    this.#games.value = String(KINDS[kind].games);
    const options = this.settings.map(({ box, name }) => checkbox(box, name));
    const costing = [
      fieldRow(this.list.element, field("Points a side", this.#points)),
      this.#onlyBot.element,
    ];
    fill(this.#problem);
    fill(
      this.#details,
      html("p", { class: "quiet" }, KINDS[kind].summary),
      this.scenario.element,
      kind === "balance" ? costing : this.#duel,
      kind === "sweep" && fieldRow(this.#variable.element, field("Values", this.#values)),
      kind === "sweep" &&
        html(
          "small",
          {},
          "Values go like 10..14, or 20..40:5 in fives, or 2d6, 2d6+1. ",
          "An ability is added as +Name and taken away as -Name.",
        ),
      fieldRow(field(KINDS[kind].count, this.#games), field("Seed", this.#seed)),
      html(
        "div",
        {},
        options,
        kind !== "balance" && checkbox(this.#keepSides, "Never swap sides between games"),
      ),
    );
    this.#askVariables();
  }

  /** A scenario may bring forces of its own. */
  #takeScenarioForces() {
    const chosen = this.scenario.value;
    const scenario =
      typeof chosen === "string" ? this.ruleset.scenarios.find(({ id }) => id === chosen) : chosen;
    const own = /** @type {Source[]} */ (scenario?.forces ?? []);
    const brought = own
      .filter((value) => !this.forceItems.some((item) => item.value === value))
      .map((value) => {
        const label = typeof value === "string" ? value : `${value.name}`;
        return { value, label, group: "The scenario's" };
      });
    this.forces = Array.from({ length: Math.max(2, own.length) }, (_, side) => {
      const label = side < ORDINALS.length ? `${ORDINALS[side]} force` : `Force ${side + 1}`;
      const picker = this.forces[side] ?? new Picker(label, [], () => this.#askVariables());
      picker.offer([...this.forceItems, ...brought]);
      picker.pick((value) => value === own[side]);
      return picker;
    });
    this.#bots = this.forces.map((_, side) => this.#bots[side] ?? new Picker("Led by", BOTS));
    fill(
      this.#duel,
      this.forces.map((force, side) => fieldRow(force.element, this.#bots[side].element)),
    );
  }

  async #askVariables() {
    if (this.#kind !== "sweep") return;
    const question = ++this.#latestQuestion;
    try {
      const variables = await lab.variables(this.#plan);
      if (question !== this.#latestQuestion) return;
      const before = this.#variable.value?.path;
      this.#variable.offer(
        variables.map((value) => ({
          value,
          label: value.values ? `${value.owner}: ${value.label}` : value.label,
          group: value.owner,
        })),
      );
      this.#variable.pick(({ path }) => path === before);
      if (this.#variable.value?.path !== before) this.#suggestValues();
      fill(this.#problem);
    } catch (error) {
      fill(this.#problem, messageOf(error));
    }
  }

  #suggestValues() {
    const values = this.#variable.value?.values;
    this.#values.value = values || "off, on";
    this.#values.disabled = !values;
  }

  /** @param {Event} event */
  async #start(event) {
    event.preventDefault();
    this.button.disabled = true;
    try {
      location.hash = `#/lab/run/${(await lab.start(this.#plan)).id}`;
    } catch (error) {
      fill(this.#problem, messageOf(error));
    }
    this.button.disabled = false;
  }
}

/**
 * @param {{ id: string, name: string }[]} builtIn @param {Stored[]} own
 * @returns {Item<Source>[]}
 */
function sources(builtIn, own) {
  return [
    ...builtIn.map(({ id, name }) => ({ value: id, label: name })),
    ...own.map(({ document, name }) => ({ value: document, label: name, group: "Yours" })),
  ];
}

/** @param {HTMLInputElement} box @param {string} label */
const checkbox = (box, label) => html("label", { class: "ticked" }, box, label);
