import assert from "node:assert/strict";
import { test } from "node:test";
import {
  areaOf,
  crossesItself,
  hull,
  merged,
  simplified,
  within,
} from "../../src/wartable/web/js/pages/editor/outlines.js";
import {
  along,
  bearing,
  box,
  carried,
  contains,
  gapToBase,
} from "../../src/wartable/web/js/plane.js";

const SQUARE = box([0, 0], [2, 2]);
const near = (found, wanted) =>
  assert.ok(Math.abs(found - wanted) < 1e-9, `${found} is not ${wanted}`);

test("a point is inside an outline or not", () => {
  assert.deepEqual([contains(SQUARE, [1, 1]), contains(SQUARE, [3, 1])], [true, false]);
});

test("the gap to a base turns with the base", () => {
  const base = { width: 4, depth: 2 };
  near(gapToBase(base, { x: 0, y: 0, facing: [0, -1] }, [3, 0]), 1);
  near(gapToBase(base, { x: 0, y: 0, facing: [1, 0] }, [3, 0]), 2);
});

test("a passenger keeps its place as its carrier wheels", () => {
  const north = [0, -1];
  const pose = carried(
    { x: 0, y: -1, facing: north },
    { x: 0, y: 0, facing: north },
    { x: 5, y: 5, facing: [1, 0] },
  );
  assert.deepEqual([pose.x, pose.y], [6, 5]);
  near(bearing(pose.facing), 90);
});

test("a share of a path goes by length", () => {
  assert.deepEqual(along(box([0, 0], [3, 1]).slice(0, 3), 0.875), [3, 0.5]);
});

test("a hull undoes a crossing, and starts where the stroke did", () => {
  const bow = [2, 0, 1, 3].map((corner) => SQUARE[corner]);
  assert.ok(crossesItself(bow) && !crossesItself(hull(bow)));
  assert.deepEqual([hull(bow)[0], areaOf(hull(bow))], [[2, 2], 4]);
});

test("a shaky stroke keeps its corner and loses its shake", () => {
  const stroke = [0, 1, 2, 3, 4].map((x) => [x, (x % 2) / 100]).concat([[4, 4]]);
  assert.deepEqual(simplified(stroke, 0.1), [stroke[0], stroke[4], stroke[5]]);
});

test("cells that touch merge into one outline, and others stay apart", () => {
  const rings = merged([SQUARE, box([2, 0], [4, 2]), box([9, 9], [10, 10])]);
  assert.deepEqual(rings.map(areaOf), [8, 1]);
});

test("an outline is slid onto the table, and squeezed only if it is too large", () => {
  assert.deepEqual(within(box([-1, 9], [1, 11]), [10, 10]), box([0, 8], [2, 10]));
  assert.deepEqual(within(box([-1, 0], [20, 2]), [10, 10]), box([0, 0], [10, 2]));
});
