// Explains a game's sealed dice, and once it is over compares the record with our own notes.

/** @import { Game } from "../types.js" */

import { api, messageOf, saveFile } from "../api.js";
import { fill, html } from "../dom.js";
import { button, openDialog, problemLine } from "../panels/widgets.js";
import { receiptOf } from "./keyring.js";
import { checkShown } from "./shown-dice.js";

/** @param {HTMLElement} host @param {Game} game */
export function openDiceCheck(host, game) {
  const { id, online, owner } = game;
  if (!online) return;
  const { reveal, player } = online;
  const noted = receiptOf(id, player ?? "");
  const facts = [
    ["Commitment to the seed", online.commitment],
    ["Your browser's randomness", noted.entropy],
    ["The seed", reveal?.seed],
  ].flatMap(([name, value]) => (value ? [html("dt", name), html("dd", html("code", value))] : []));
  const guests = online.company.filter((one) => one.player.startsWith("guest")).length;
  const faults = [
    reveal &&
      reveal.entropy.length !== guests + 1 &&
      "The dice mix in randomness from nobody at this table.",
    noted.commitment &&
      noted.commitment !== online.commitment &&
      "The commitment has changed since you joined.",
    reveal &&
      noted.entropy &&
      !reveal.entropy.includes(noted.entropy) &&
      "Your randomness was left out of the dice.",
  ].filter(Boolean);
  const command = [
    `wartable verify wartable-${id}.json --commitment ${noted.commitment ?? online.commitment}`,
    noted.entropy && ` --entropy ${noted.entropy}`,
    guests > 1 && ` --guests ${guests}`,
  ];
  const verdict = html("div.stack", { role: "status" });
  /** The file that is saved is the one that was checked, since a host could serve another. */
  const check = async () => {
    const file = await api.record(id);
    const record = JSON.parse(await file.text());
    const { dice, faults: found } = checkShown(game, record);
    const { commitment, seed, entropy } = record.dice ?? {};
    const terms = JSON.stringify([commitment, seed, entropy]);
    if (terms !== JSON.stringify([online.commitment, reveal?.seed, reveal?.entropy]))
      found.push("The record has another seed than this game.");
    const save = () => saveFile(file, `wartable-${id}.json`);
    const agreed = [
      noted.commitment && "These agree with what this browser noted at the start. ",
      `The record has just the dice that this browser was shown, ${dice} in all.`,
    ];
    fill(
      verdict,
      found.length > 0 && problemLine(found.join(" ")),
      !found.length && !faults.length && html("p.news", agreed),
      html(
        "p",
        "To check that its dice follow from the seed, save the record and run this on your own computer:",
      ),
      html("code.verify-command", command),
      button("Save the record", save, "primary"),
    );
  };
  const canCheck = reveal && (player || owner);
  if (canCheck) check().catch((error) => fill(verdict, html("p.problem", messageOf(error))));
  openDialog(
    host,
    "Dice",
    html(
      "p",
      "Every roll comes from a seed that the host's server committed to before the guests joined, mixed with randomness from each player's browser. ",
      !reveal &&
        "The seed is shown when the game is over, and then any player can check every roll.",
    ),
    html("dl.digests", facts),
    faults.length > 0 && problemLine(faults.join(" ")),
    verdict,
  );
}
