// Notes each roll of a game by link as it is shown, so that the host cannot rewrite it afterwards.

/** @import { Facts, News } from "../types.js" */
/** @typedef {{ rolls: string[], wasRewritten?: boolean }} Notes */

import { forget, read, write } from "../preferences.js";

const EVERYONE = -1;
/** A browser's storage is small, and holds the seats too. */
const GAMES_NOTED = 100;

/** The faces of each roll, as in "415" or "7 on a d10,3 on a d6". @param {Facts[]} events */
const rollsIn = (events) =>
  events.flatMap(({ dice, sides }) => {
    if (!dice?.length) return [];
    return sides ? dice.map((face, at) => `${face} on a d${sides[at]}`).join(",") : dice.join("");
  });

/** @param {string} roll */
const diceIn = (roll) => roll.split(roll.includes("d") ? "," : "");

/** @type {(list: string[], start: string[]) => boolean} */
const startsWith = (list, start) => start.every((roll, at) => roll === list[at]);

/** @type {(game: News) => string} */
const nameOf = (game) => `shown.${game.id}.${game.online?.player}`;

/** The rolls in this tab's own log. Another tab may be ahead of it. @type {Map<string, string[]>} */
const inTab = new Map();

/** With the whole log. Undo never takes a roll out of it. @param {News} game @param {Facts[]} log */
export function noteLog(game, log) {
  note(game, rollsIn(log));
}

/** With the events that follow those noted. @param {News} game @param {Facts[]} events */
export function noteEvents(game, events) {
  const rolls = rollsIn(events);
  if (rolls.length) note(game, [...(inTab.get(nameOf(game)) ?? []), ...rolls]);
}

/** @param {News} game @param {string[]} rolls */
function note(game, rolls) {
  if (!game.online?.started || !(game.online.player || game.owner)) return;
  const name = nameOf(game);
  inTab.set(name, rolls);
  /** @type {Notes} */
  const notes = read(name) ?? { rolls: [] };
  if (startsWith(notes.rolls, rolls)) return;
  /** @type {string[]} */
  const names = [
    ...(read("shown") ?? []).filter((/** @type {string} */ one) => one !== name),
    name,
  ];
  for (const old of names.slice(0, -GAMES_NOTED)) forget(old);
  write("shown", names.slice(-GAMES_NOTED));
  write(
    name,
    startsWith(rolls, notes.rolls) ? { ...notes, rolls } : { ...notes, wasRewritten: true },
  );
}

/**
 * How many dice this browser was shown, and how the record differs from them.
 * @param {News} game @param {{ events: { facts: Facts, seen_by: number }[] }} record
 */
export function checkShown(game, record) {
  /** @type {Notes} */
  const { rolls, wasRewritten } = read(nameOf(game)) ?? { rolls: [] };
  const audiences = [EVERYONE, game.online?.seat];
  const seen = record.events.filter(({ seen_by }) => audiences.includes(seen_by));
  const recorded = rollsIn(seen.map(({ facts }) => facts));
  const at = [...rolls, ""].findIndex((roll, place) => roll !== (recorded[place] ?? ""));
  /** @param {string | undefined} roll */
  const faces = (roll) => (roll ? diceIn(roll).join(", ") : "nothing");
  const faults = [];
  if (at >= 0)
    faults.push(
      `The record is not the game that you were shown. For roll ${at + 1} you saw ${faces(rolls[at])}, and it has ${faces(recorded[at])}.`,
    );
  if (wasRewritten)
    faults.push("Dice that you had been shown were changed in the log during play.");
  return { dice: rolls.flatMap(diceIn).length, faults };
}
