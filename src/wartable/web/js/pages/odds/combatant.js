// One side of an exchange: a built-in profile, one of the user's own, or one typed out.

/** @import { OddsChoices, Stored } from "../../types.js" */
/** @typedef {{ picked: string | object, text: string }} Combatant The text counts unless one of the user's own is picked. */

import { listAt } from "../../documents.js";
import { html } from "../../dom.js";
import { form } from "../../forms/form.js";
import { choiceField } from "../../forms/schema.js";

const TYPED = "";

/** @param {OddsChoices} choices @param {number} side */
const exampleFor = ({ examples, profiles }, side) => examples[side] || (profiles[side]?.name ?? "");

/** @param {OddsChoices} choices @param {number} side @returns {Combatant} */
export function firstCombatant(choices, side) {
  const text = exampleFor(choices, side);
  return { picked: choices.profiles.some(({ name }) => name === text) ? text : TYPED, text };
}

/** What the server is sent. @param {Combatant} combatant */
export const sourceOf = ({ picked, text }) => (typeof picked === "string" ? text.trim() : picked);

/**
 * @param {Combatant} combatant @param {number} side @param {OddsChoices} choices @param {Stored[]} own
 * @param {(combatant: Combatant, isTyped: boolean) => unknown} onChange
 */
export function combatantForm({ picked, text }, side, choices, own, onChange) {
  const [role, example] = [side ? "Defender" : "Attacker", exampleFor(choices, side)];
  const options = [
    { value: TYPED, label: "Type a profile…" },
    ...own.flatMap(({ name, document }) =>
      listAt(document, "profiles").map((value) => ({
        value,
        label: value.name,
        group: `Yours: ${name}`,
      })),
    ),
    ...choices.profiles.map(({ name, group }) => ({ value: name, label: name, group })),
  ];
  // A name can then be added to, as with the size of a regiment.
  /** @type {(key: string, value: string | object) => unknown} */
  const pick = (_, value) =>
    onChange({ picked: value, text: typeof value === "string" ? value || example : text }, false);
  const input = html("input", {
    ...{
      type: "text",
      value: text,
      placeholder: example,
      spellcheck: "false",
      autocomplete: "off",
    },
    "aria-label": `${role}'s profile, typed out`,
    oninput: ({ target }) => onChange({ picked: TYPED, text: target.value }, true),
  });
  const card = choices.profiles.find(({ name }) => name === picked);
  return html(
    `div.combatant.side-${side}`,
    form({ properties: { picked: choiceField(role, options) } }, { picked }, pick, {
      id: role,
      look: "spread",
    }),
    typeof picked === "string" && input,
    card && html("small", [...card.stats.map((stat) => stat.join(" ")), ...card.rules].join(", ")),
  );
}
