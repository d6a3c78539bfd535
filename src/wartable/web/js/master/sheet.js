// The form for what the game master can change about a figure, or about the fight.

/** @import { Field } from "../types.js" */
/** @import { Desk } from "./desk.js" */

import { html } from "../dom.js";
import { form } from "../forms/form.js";
import { choiceField } from "../forms/schema.js";

/** @param {string} text */
export const hint = (text) => html("p.quiet.hint", text);

/** A form would take a dot for a path, and reword a label that is like its key. @param {Field} field */
const keyOf = ({ id }) => `:${id.replaceAll(".", ":")}`;

/** The JSON Schema of some fields, folded by heading. @param {Field[]} fields */
export function sheetSchema(fields) {
  /** @param {Field} field */
  const fieldOf = ({ label, value, choices, least, most, step }) => {
    const common = { title: label, type: typeof value, "x-settled": true, "x-wide": false };
    if (typeof value === "number")
      return { ...common, minimum: least, maximum: most, multipleOf: step };
    const options = choices.map((value) => ({ value, label: value }));
    return options.length ? choiceField(label, options) : { ...common, maxLength: 300 };
  };
  /** @param {string} title */
  const under = (title) =>
    Object.fromEntries(
      fields.filter(({ heading }) => heading === title).map((one) => [keyOf(one), fieldOf(one)]),
    );
  const headings = [...new Set(fields.flatMap(({ heading }) => heading || []))];
  return {
    properties: under(""),
    allOf: headings.map((title) => ({ title, properties: under(title), "x-folded": true })),
  };
}

/**
 * @param {Desk} desk @param {string} id @param {Field[]} fields
 * @param {(id: string, value: Field["value"]) => Promise<boolean>} send Says whether the change stood.
 */
export function sheet(desk, id, fields, send) {
  /** @type {(key: string, value: Field["value"] | undefined) => Promise<void>} */
  const change = async (key, given) => {
    const field = /** @type {Field} */ (fields.find((one) => keyOf(one) === key));
    const before = field.value;
    // It is shown at once, and taken back if it is refused.
    field.value = given ?? (typeof before === "string" ? "" : before);
    if (field.value !== before && !(await send(field.id, field.value))) field.value = before;
    desk.onChange();
  };
  const values = Object.fromEntries(fields.map((field) => [keyOf(field), field.value]));
  return form(sheetSchema(fields), values, change, { id, look: "rows" });
}
