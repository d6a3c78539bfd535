import assert from "node:assert/strict";
import { test } from "node:test";
import { whenChanged } from "../../src/wartable/web/js/dom.js";
import { chanceOf } from "../../src/wartable/web/js/master/improvising.js";
import { sideLabels } from "../../src/wartable/web/js/online/names.js";
import { checkShown, noteEvents, noteLog } from "../../src/wartable/web/js/online/shown-dice.js";
import { verdict } from "../../src/wartable/web/js/panels/ending.js";
import { spoken } from "../../src/wartable/web/js/panels/preview.js";
import { boardOffers, draftTo } from "../../src/wartable/web/js/table/selection.js";

const ROSTER = { question: { choices: [1, 2].map((piece) => ({ key: `pick ${piece}`, piece })) } };
const attack = (group) => ({ key: group, group, piece: 7, commits: true });

test("the board offers the armed group's targets, and any other piece to select", () => {
  const question = { piece: 1, choices: [attack("Strike"), attack("Shoot"), { key: "rest" }] };
  const stages = [ROSTER, { question, via: ROSTER.question.choices[0], armed: "Shoot" }];
  assert.deepEqual(
    boardOffers(stages).map(({ choice }) => choice.key),
    ["Shoot", "pick 2", "pick 1"],
  );
  assert.deepEqual([draftTo(stages, 0), draftTo(stages, 1)], [[], ["pick 1"]]);
});

test("a loser is told whose win it is", () => {
  const game = { result: { winner: 1, reason: "A major win." }, scene: { sides: ["Ash", "Oak"] } };
  const seenBy = (...sides) => verdict({ ...game, people: sides.map((side) => ({ side })) });
  assert.deepEqual(seenBy(0), {
    title: "Defeat",
    reason: "The day goes to Oak. A major win.",
    winner: 1,
  });
  assert.deepEqual([seenBy(1).title, seenBy(0, 1).title], ["Victory", "Victory for Oak"]);
});

test("sides are labelled by who plays them, unless all are at this screen", () => {
  const seats = [
    { side: 0, own: true },
    { side: 1, player: "guest:1" },
    { side: 1, player: "search" },
  ];
  const game = {
    scene: { sides: ["Ash", "Oak"] },
    online: { company: [{ player: "guest:1", name: "Bea" }] },
  };
  assert.deepEqual(sideLabels({ ...game, seats }), ["You", "Bea, Computer"]);
  assert.deepEqual(sideLabels({ ...game, seats: seats.slice(0, 1) }), ["", ""]);
});

test("a risk is never rounded to nothing or to a certainty", () => {
  const shares = [0.0001, 0.5, 0.9999, 1].map((chance) => ({ outcome: "hit", chance }));
  const preview = { title: "Strike", bars: [{ label: "Ogre", shares }], notes: [] };
  assert.equal(spoken({ preview }), "Strike. Ogre: hit <0.1%, hit 50%, hit >99.9%, hit 100%");
});

test("an improvised roll has its true chance", () => {
  assert.deepEqual(
    [2, 7, 11.5, 13].map((total) => Math.round(36 * chanceOf(2, total))),
    [36, 21, 1, 0],
  );
});

test("a record with other dice than were shown is caught", () => {
  const game = { id: "game", online: { started: true, player: "guest:1", seat: 1 } };
  const record = (...rolls) => ({
    events: rolls.map((dice) => ({ facts: { dice }, seen_by: -1 })),
  });
  noteLog(game, [{ dice: [4, 1] }, {}]);
  noteEvents(game, [{ dice: [6] }]);
  assert.deepEqual(checkShown(game, record([4, 1], [6])), { dice: 3, faults: [] });
  assert.match(checkShown(game, record([4, 1], [5])).faults[0], /roll 2 you saw 6, and it has 5/);
  noteLog(game, [{ dice: [4, 2] }]);
  assert.match(checkShown(game, record([4, 1], [6])).faults[0], /changed in the log/);
});

test("costly work is repeated only for arguments that differ in value", () => {
  const seen = [];
  const work = whenChanged((board) => seen.push(board.width));
  for (const width of [1, 1, 2, 1]) work({ width });
  assert.deepEqual(seen, [1, 2, 1]);
});
