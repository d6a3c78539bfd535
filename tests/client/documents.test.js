import assert from "node:assert/strict";
import { test } from "node:test";
import {
  faultsIn,
  isWithin,
  listAt,
  patched,
  same,
  setAt,
  valueAt,
  withValue,
} from "../../src/wartable/web/js/documents.js";

test("a value is set along a path, and lists are made for numbered keys", () => {
  const document = {};
  setAt(document, "rules.troops.0.good", 3);
  assert.deepEqual(document, { rules: { troops: [{ good: 3 }] } });
  assert.equal(valueAt(document, "rules.troops.0.good"), 3);
  assert.deepEqual(listAt(document, "rules.missing"), []);
});

test("removing a value takes the tables that it leaves empty, but never an item of a list", () => {
  assert.deepEqual(withValue({ a: { b: { c: 1 } }, d: 2 }, "a.b.c", undefined), { d: 2 });
  assert.deepEqual(withValue({ list: [{ c: 1 }] }, "list.0.c", undefined), { list: [{}] });
});

test("withValue leaves its document alone", () => {
  const document = { won: { next: ["A"] } };
  withValue(document, "won.next.0", "B");
  assert.deepEqual(document, { won: { next: ["A"] } });
});

test("documents are the same in any order of keys, but not of items", () => {
  assert.ok(same({ a: 1, b: [1, 2] }, { b: [1, 2], a: 1 }));
  assert.ok(!same([1, 2], [2, 1]));
  assert.ok(!same({ a: 0 }, {}));
  assert.ok(!same({ a: "1" }, { a: 1 }));
});

test("a path is not within one that it merely starts like", () => {
  assert.ok(isWithin("terrain.1.shape", "terrain.1") && isWithin("terrain.1", "terrain.1"));
  assert.ok(!isWithin("terrain.10", "terrain.1"));
});

test("a merge patch removes by null, replaces lists whole and shares the rest", () => {
  const before = { pieces: { 1: { x: 1, y: 2 }, 2: { x: 5 } }, goals: ["a", "b"], board: {} };
  const after = patched(before, { pieces: { 1: { x: 3 }, 2: null }, goals: ["c"] });
  assert.deepEqual(after, { pieces: { 1: { x: 3, y: 2 } }, goals: ["c"], board: {} });
  assert.equal(after.board, before.board);
  assert.equal(before.pieces[1].x, 1);
});

test("a complaint is parted by its paths, and not at every semicolon", () => {
  assert.deepEqual(
    faultsIn("The scenario: terrain.3.shape: Too thin; widen it.; width: Too wide."),
    [
      { path: "terrain.3.shape", message: "Too thin; widen it." },
      { path: "width", message: "Too wide." },
    ],
  );
  assert.deepEqual(faultsIn(""), []);
});
