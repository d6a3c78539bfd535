import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blank,
  ownCopy,
  resolved,
  schemaOf,
  spoken,
  stored,
} from "../../src/wartable/web/js/forms/schema.js";
import { sheetSchema } from "../../src/wartable/web/js/master/sheet.js";

const ROOT = {
  $defs: {
    Weapon: {
      title: "Weapon",
      required: ["name", "might", "kind"],
      properties: {
        name: { examples: ["Axe"] },
        might: { examples: ["2d6"] },
        kind: { const: "melee" },
        reach: {},
      },
    },
  },
};
const WEAPON = { $ref: "#/$defs/Weapon" };

test("an optional reference resolves to its table, under the field's own title", () => {
  const field = resolved({ anyOf: [WEAPON, { type: "null" }], title: "Sidearm" }, ROOT);
  assert.deepEqual(
    [field.title, field.nullable, "might" in field.properties],
    ["Sidearm", true, true],
  );
});

test("a new table has a likely value for all that it must have, but no name", () => {
  assert.deepEqual(blank(resolved(WEAPON, ROOT), ROOT), { might: "2d6", kind: "melee" });
});

test("a user's copy of a built-in leaves its internal fields behind", () => {
  const schema = { properties: { name: {}, source: { "x-internal": true } } };
  assert.deepEqual(ownCopy(schema, { name: "Ash", source: "p. 4" }), { name: "Ash" });
});

test("keys are worded, and a minus sign is not taken for a hyphen", () => {
  assert.deepEqual(["deep-water", "base_width", -2].map(spoken), [
    "Deep water",
    "Base width",
    "-2",
  ]);
});

test("the server's inputs and sections become JSON Schema", () => {
  const picks = [{ value: "hold", label: "Hold" }];
  const inputs = [
    {
      key: "count",
      label: "How many",
      type: "integer",
      default: 1,
      least: 1,
      most: 9,
      when: { kind: ["hold"] },
    },
    { key: "kind", label: "Aim", type: "choice", picks },
    { key: "tasks", label: "Tasks", type: "choices" },
    { key: "primary", label: "Primary", type: "flag" },
  ];
  const offers = ({ key }) => (key === "tasks" ? [{ value: "Dig", label: "Dig" }] : []);
  const schema = schemaOf(
    { sections: [{ label: "Goal", folded: true, inputs }] },
    offers,
    ({ key }) => key === "kind",
  );
  const [{ title, properties, "x-folded": isFolded }] = schema.allOf;
  const { count, kind, tasks, primary } = properties;
  assert.deepEqual([title, isFolded], ["Goal", true]);
  assert.deepEqual([count.type, count.default, count.minimum, count.maximum], ["integer", 1, 1, 9]);
  assert.deepEqual(count["x-when"], { kind: ["hold"] });
  assert.deepEqual(
    [kind.oneOf[0].const, kind.oneOf[0].title, kind.nullable],
    ["hold", "Hold", true],
  );
  assert.deepEqual([tasks.type, tasks.items.oneOf[0].const], ["array", "Dig"]);
  assert.deepEqual([primary.type, primary.default], ["boolean", false]);
});

test("a default is left out of a sparse document, unless that would leave a gap in a list", () => {
  const field = { default: 2, "x-sparse": true };
  assert.equal(stored(field, "rounds", 2), undefined);
  assert.equal(stored(field, "rounds", 0), 0);
  assert.equal(stored(field, "froth.0", 2), 2);
  assert.equal(stored(field, "froth.0", undefined), 2);
  assert.equal(stored({ default: 2 }, "move", 2), 2);
});

test("an empty list is left out, unless it is required or its default is not empty", () => {
  assert.equal(stored({}, "abilities", []), undefined);
  assert.deepEqual(stored({}, "abilities", [], true), []);
  assert.deepEqual(stored({ default: ["Reach"] }, "abilities", []), []);
});

test("the game master's fields take their types from their values, and fold by heading", () => {
  const plain = { least: 0, most: 9, step: 1, choices: [], heading: "" };
  const { properties, allOf } = sheetSchema([
    { ...plain, id: "health", label: "Health", value: 3 },
    { ...plain, id: "action.0.ready", label: "Ready", value: true, heading: "Bite" },
    { ...plain, id: "state", label: "Becomes", value: "none", choices: ["none", "Frozen"] },
  ]);
  assert.deepEqual([properties[":health"].type, properties[":health"].maximum], ["number", 9]);
  assert.deepEqual(
    properties[":state"].oneOf.map((one) => one.const),
    ["none", "Frozen"],
  );
  assert.deepEqual(
    [allOf[0].title, allOf[0].properties[":action:0:ready"].type],
    ["Bite", "boolean"],
  );
});
