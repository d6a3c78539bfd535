// Draws the form for a JSON Schema. It holds no state: whoever owns the document is told of each
// change, and redraws the form. schema.js lists the keys that it knows.

/** @import { Child } from "../dom.js" */
/** @import { Option } from "../panels/widgets.js" */
/** @import { Doc, Problem, Schema } from "../types.js" */
/** @import { Slot, Suggestion } from "./controls.js" */
/** @typedef {(key: string, value: any) => unknown} Setter With undefined, the key is to go. */
/**
 * @typedef {object} FormOptions
 * @property {string} id Unlike that of any other form on the page, and the same at each redraw.
 * @property {"compact" | "rows" | "spread"} [look]
 * @property {Schema} [root] The schema that has the definitions, if it is another.
 * @property {string[]} [omit] Top-level fields that are edited elsewhere.
 * @property {Record<string, string[]>} [choices] By a field's path, all that it may hold.
 * @property {Record<string, Suggestion[]>} [names] By what a field names, such as "ability".
 * @property {Record<string, Doc[]>} [library] The library's documents, by kind.
 * @property {Map<string, Option>} [copies] Where the form may note documents that it finds nowhere else.
 * @property {Problem[]} [problems] Each is shown beside its field.
 * @property {(problem: Problem) => Child} [showProblem]
 */

import { icon } from "../art/symbols.js";
import { isTable, isWithin, valueAt, withValue } from "../documents.js";
import { html, set } from "../dom.js";
import { button } from "../panels/widgets.js";
import {
  checklist,
  glyphPicker,
  jsonInput,
  pairList,
  picker,
  textInput,
  tickBox,
  wordList,
} from "./controls.js";
import { blank, resolved, spoken, stored } from "./schema.js";

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

/** @param {Schema} schema @param {Doc} value @param {Setter} onChange @param {FormOptions} options */
export function form(schema, value, onChange, options) {
  const drawing = new FormDrawing(options.root ?? schema, options);
  const fields = drawing.table(resolved(schema, drawing.root), value, "", onChange);
  return html(
    "div",
    { class: `form ${options.look ?? ""}`, key: options.id },
    fields,
    drawing.notice(""),
  );
}

class FormDrawing {
  /** @param {Schema} root @param {FormOptions} options */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    this.unplaced = options.problems ?? [];
  }

  /** The problems at or below a path that no inner field has taken. @param {string} path */
  notice(path) {
    const own = this.unplaced.filter(({ field }) => !path || isWithin(field ?? "", path));
    this.unplaced = this.unplaced.filter((problem) => !own.includes(problem));
    const show = this.options.showProblem ?? (({ message }) => html("p", message));
    return html("div.field-problems", { id: `${this.options.id}-${path}-problems` }, own.map(show));
  }

  /** They open to show a problem. @param {string} name @param {boolean} open @param {() => Child} draw */
  #details(name, open, draw) {
    const before = this.unplaced.length;
    const content = draw();
    return html("details", { class: name, open: open || this.unplaced.length < before }, content);
  }

  /** @param {Schema} schema @param {Doc} table @param {string} prefix @param {Setter} onChange @returns {Child} */
  table(schema, table, prefix, onChange) {
    /** @type {(key: string) => unknown} */
    const current = (key) => valueAt(table, key) ?? schema.properties[key]?.default;
    const shown = Object.entries(schema.properties ?? {})
      .map(([key, given]) => ({ key, field: resolved(given, this.root) }))
      .filter(
        ({ key, field }) => !field["x-internal"] && !this.options.omit?.includes(prefix + key),
      )
      .filter(({ field }) =>
        Object.entries(field["x-when"] ?? {}).every(([key, any]) => any.includes(current(key))),
      );
    /** @param {typeof shown} some */
    const grid = (some) =>
      some.length > 0 &&
      html(
        "div.fields",
        some.map(({ key, field }) => {
          const isRequired = Boolean(schema.required?.includes(key));
          const write = (/** @type {unknown} */ value) =>
            onChange(key, stored(field, key, value, isRequired));
          const slot = {
            label: labelOf(field, key),
            field,
            isRequired,
            value: valueAt(table, key),
            write,
          };
          return set(this.#field(slot, prefix + key), { key });
        }),
      );
    const rare = shown.filter(({ field }) => field["x-rare"]);
    const sections = /** @type {Schema[]} */ (schema.allOf ?? []).map((section) => {
      const { title, description, "x-folded": isFolded } = section;
      const heading = [html("summary", title), description && html("p.quiet", description)];
      const draw = () => [heading, this.table(section, table, prefix, onChange)];
      return set(this.#details(`form-section${isFolded ? " folded" : ""}`, !isFolded, draw), {
        key: title,
      });
    });
    return [
      grid(shown.filter((one) => !rare.includes(one))),
      rare.length > 0 && this.#details("more", false, () => [html("summary", "More"), grid(rare)]),
      sections.length > 0 && html("div.sections", sections),
    ];
  }

  /** @param {Omit<Slot, "attributes">} slot @param {string} path @returns {HTMLElement} */
  #field(slot, path) {
    const { label, field, value } = slot;
    const items = resolved(field.items ?? {}, this.root);
    if (field.properties) return this.#nested(slot, path);
    if (items.properties && !field["x-copies"]) return this.#list(slot, items, path);
    const id = `${this.options.id}-${path}`.replaceAll(" ", "-");
    const isFaulty = this.unplaced.some((problem) => isWithin(problem.field ?? "", path));
    const described = {
      "aria-describedby": `${id}-help ${id}-problems`,
      "aria-invalid": isFaulty && "true",
    };
    const control = this.#control(
      { ...slot, attributes: { id, ...described, disabled: field.readOnly } },
      items,
      path,
    );
    if (!control) return html("div", { hidden: true });
    const unit = field["x-unit"] === '"' ? "in" : field["x-unit"];
    const isUnusual = field["x-sparse"] && value !== undefined && value !== field.default;
    return html(
      "div",
      { class: `field ${shapeOf(field, path, label)}${isUnusual ? " unusual" : ""}` },
      html(
        "label",
        { for: id, title: field.description },
        label,
        unit && html("small", ` (${unit})`),
      ),
      control,
      field.description && html("small.help", { id: `${id}-help` }, field.description),
      this.notice(path),
    );
  }

  /** @param {Slot} slot @param {Schema} items @param {string} path @returns {Child} */
  #control(slot, items, path) {
    const { field, value } = slot;
    const { choices, library, names, copies } = this.options;
    const named = field["x-names"] ?? items["x-names"];
    if (named === "glyph") return glyphPicker(slot);
    if (field["x-copies"]) {
      const kept = (library?.[field["x-copies"]] ?? []).map((value) => ({
        value,
        label: value.name,
      }));
      return (
        kept.length + (value?.length ?? 0) + (copies?.size ?? 0) > 0 &&
        checklist(slot, kept, copies)
      );
    }
    if (choices?.[path]?.length === 0 && !value) return false;
    const options =
      choices?.[path]?.map((value) => ({ value, label: value })) ??
      listedIn(field) ??
      listedIn(items);
    /** @type {string[]} */
    const examples = (field.examples ?? []).filter((/** @type {any} */ one) => one?.length > 0);
    const known =
      names?.[named] ?? (examples.length > 1 ? examples.map((value) => ({ value })) : []);
    if (field.type === "array") {
      if (field.prefixItems || items.type === "array") return jsonInput(slot);
      return options ? checklist(slot, options) : wordList(slot, known);
    }
    if (field.type === "object") {
      const item = resolved(field.additionalProperties ?? {}, this.root);
      return item.type && !item.properties ? pairList(slot, item) : jsonInput(slot);
    }
    if (field.type === "boolean") return field.nullable ? picker(slot, YES_OR_NO) : tickBox(slot);
    return options ? picker(slot, options, copies) : textInput(slot, known);
  }

  /** A table inside this one. It is left out while it is empty. @param {Omit<Slot, "attributes">} slot @param {string} path */
  #nested({ label, field, value, write }, path) {
    const table = isTable(value) ? value : (field.default ?? {});
    return this.#details("field whole nested", isTable(value) || !field.nullable, () => [
      html("summary", html("b", label)),
      field.description && html("small", field.description.split("\n")[0]),
      this.table(field, table, `${path}.`, (key, held) => write(withValue(table, key, held))),
      this.notice(path),
    ]);
  }

  /** @param {Omit<Slot, "attributes">} slot @param {Schema} items @param {string} path */
  #list({ label, field, value, write }, items, path) {
    /** @type {any[]} */
    const given = Array.isArray(value) ? value : (field.default ?? []);
    const tables = given.map((item) => (isTable(item) ? item : { name: String(item) }));
    const noun = label.replace(/ies$/, "y").replace(/s$/, "").toLowerCase();
    /** @param {{ currentTarget: any }} event */
    const add = ({ currentTarget }) => {
      write([...tables, blank(items, this.root)]);
      const item = currentTarget.parentElement.querySelector(":scope > .items > :last-child");
      item.open = true;
      item.querySelector("input")?.focus();
    };
    const drawn = tables.map((table, place) => {
      /** @param {{ currentTarget: any }} event */
      const remove = ({ currentTarget }) => {
        // The next item is about to take these details over.
        currentTarget.closest("details").open = false;
        currentTarget.closest("fieldset").lastElementChild.focus();
        write(tables.toSpliced(place, 1));
      };
      /** @type {Setter} */
      const change = (key, held) => write(tables.with(place, withValue(table, key, held)));
      return this.#details("item", false, () => [
        html("summary", html("b", String(table.name ?? `${spoken(noun)} ${place + 1}`))),
        this.table(items, table, `${path}.${place}.`, change),
        this.notice(`${path}.${place}`),
        button(`Remove this ${noun}`, remove, "small"),
      ]);
    });
    const parts = [html("legend", label), html("div.items", drawn), this.notice(path)];
    return html(
      "fieldset.field.whole.nested",
      parts,
      button([icon("plus"), `Add ${noun}`], add, "small"),
    );
  }
}

/** @param {Schema} field @returns {Option[] | undefined} */
const listedIn = (field) =>
  field.oneOf?.map((/** @type {Schema} */ one) => ({
    value: one.const,
    label: one.title,
    group: one["x-group"],
  })) ?? field.enum?.map((/** @type {unknown} */ value) => ({ value, label: spoken(value) }));

/** A title that the ruleset wrote, or else the key in a sentence's case. @param {Schema} field @param {string} key */
const labelOf = (field, key) =>
  field.title && field.title.toLowerCase() !== key.replaceAll("_", " ") ? field.title : spoken(key);

/** The classes that say how much room it needs. @param {Schema} field @param {string} path @param {string} label */
function shapeOf(field, path, label) {
  const isLong =
    field["x-wide"] ??
    (field["x-rows"] || /(^|\.)(summary|notes|description)$|^(name|title)$/.test(path));
  if (["array", "object"].includes(field.type) || field["x-names"] === "glyph" || isLong)
    return "whole";
  if (field.type === "boolean") return field.nullable ? "long" : "flag";
  const isShort = field.type !== "string" || field.examples?.length === 1;
  return isShort && label.length + (field["x-unit"]?.length ?? 0) <= 15 ? "short" : "long";
}
