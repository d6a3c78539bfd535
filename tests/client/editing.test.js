import assert from "node:assert/strict";
import { test } from "node:test";
import { Autosave } from "../../src/wartable/web/js/library/autosave.js";
import { History } from "../../src/wartable/web/js/library/history.js";

test("changes in a row with one cause are undone together", () => {
  const history = new History("");
  for (const name of ["A", "As", "Ash"]) history.push(name, "name");
  history.push("Ash!");
  history.push("Ash!!");
  assert.deepEqual(history.past, ["", "Ash", "Ash!"]);
});

test("a change after an undo starts a step of its own, and ends the way forward", () => {
  const history = new History("");
  history.push("A", "name");
  assert.ok(history.undo() && !history.undo() && history.redo());
  history.push("As", "name");
  history.undo();
  assert.equal(history.present, "A");
  history.push("B");
  assert.ok(!history.redo());
});

test("an amendment is undone with the change that it finishes", () => {
  const history = new History("large");
  history.push("small");
  history.amend("small, with its terrain moved in");
  history.undo();
  assert.equal(history.present, "large");
  history.redo();
  assert.equal(history.present, "small, with its terrain moved in");
});

test("only the last 200 steps are kept", () => {
  const history = new History(0);
  for (let version = 1; version <= 250; version++) history.push(version);
  while (history.undo());
  assert.equal(history.present, 50);
});

/** A library that refuses a save over any revision but its last, as the server does. */
function fakeLibrary() {
  const library = { saved: [], isDown: false, whileSaving: () => {} };
  library.save = async (document, over) => {
    library.whileSaving();
    await new Promise(setImmediate);
    if (library.isDown) throw new Error("offline");
    if ((over?.revision ?? 0) !== library.saved.length) throw new Error("stale");
    return { id: "one", revision: library.saved.push(document) };
  };
  return library;
}

test("nothing is saved until something changes, and then only the newest version", async () => {
  const library = fakeLibrary();
  const autosave = new Autosave(library.save);
  await autosave.flush();
  autosave.changed({ name: "A" });
  autosave.changed({ name: "B" });
  await Promise.all([autosave.flush(), autosave.flush()]);
  assert.deepEqual(library.saved, [{ name: "B" }]);
  assert.ok(autosave.isSaved);
});

test("a change made during a save is saved after it, over the new revision", async () => {
  const library = fakeLibrary();
  const autosave = new Autosave(library.save);
  library.whileSaving = () => library.saved.length || autosave.changed({ name: "B" });
  autosave.changed({ name: "A" });
  const [first, second] = [autosave.flush(), autosave.flush()];
  await first;
  assert.ok(!autosave.isSaved);
  await second;
  assert.deepEqual([library.saved, autosave.isSaved], [[{ name: "A" }, { name: "B" }], true]);
});

test("a save that fails loses nothing, and can be tried again", async () => {
  const library = Object.assign(fakeLibrary(), { isDown: true });
  const autosave = new Autosave(library.save);
  autosave.changed({ name: "A" });
  await autosave.flush();
  assert.deepEqual([autosave.error.message, autosave.isSaved], ["offline", false]);
  library.isDown = false;
  await autosave.flush();
  assert.deepEqual([autosave.error, library.saved], [undefined, [{ name: "A" }]]);
});
