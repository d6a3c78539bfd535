// The seats that this browser holds, and what it noted about each game's dice.

/** @typedef {{ entropy?: string, commitment?: string }} Receipt */

import { read, write } from "../preferences.js";

const TAB = "wartable.tab-seats";

let isOwner = false;
/** This tab's token for each game, so that two tabs can hold two seats. */
let inTab = /** @type {Record<string, string>} */ ({});
try {
  inTab = JSON.parse(sessionStorage.getItem(TAB) ?? "{}");
} catch {
  // Without storage, the seats last as long as the page.
}

function saveTab() {
  try {
    sessionStorage.setItem(TAB, JSON.stringify(inTab));
  } catch {
    // As above.
  }
}

/** @returns {Record<string, string>} */
const kept = () => read("seats") ?? {};

/** @param {boolean} owns */
export function setOwner(owns) {
  isOwner = owns;
}

/** The owner needs none, and is only a guest in the tab where they opened a guest's link. */
export const tokenFor = (/** @type {string} */ id) =>
  inTab[id] ?? (isOwner ? "" : (kept()[id] ?? ""));

/** For this tab only. @param {string} id @param {string} token */
export function useToken(id, token) {
  inTab[id] = token;
  saveTab();
}

/** @param {string} id @param {string} token @param {string} [invitation] What it was won by. */
export function keepToken(id, token, invitation) {
  useToken(id, token);
  write("seats", { ...kept(), [id]: token });
  if (invitation) write(`invitation.${id}.${invitation}`, token);
}

/** @type {(id: string, invitation: string) => string | null} */
export const tokenWonBy = (id, invitation) => read(`invitation.${id}.${invitation}`);

export const keptGames = () => Object.keys(kept());

export function leaveSeats() {
  inTab = {};
  saveTab();
}

/** This browser's part in the dice. */
export const newEntropy = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @type {(id: string, player: string) => Receipt} */
export const receiptOf = (id, player) => read(`receipt.${id}.${player}`) ?? {};

/** @param {string} id @param {string} player @param {Receipt} receipt */
export function keepReceipt(id, player, receipt) {
  write(`receipt.${id}.${player}`, receipt);
}
