// A band of a Tale: who is in it, how each is, and who will take the field.

/** @import { Child } from "../../dom.js" */
/** @import { Telling, Veteran } from "../../types.js" */

import { portrait } from "../../board/pieces.js";
import { html } from "../../dom.js";
import { form } from "../../forms/form.js";
import { NAME } from "../../forms/schema.js";
import { iconButton, openDialog } from "../../panels/widgets.js";

/** @param {Veteran} veteran @param {number} side */
export function likeness({ glyph, health }, side) {
  const state = health === "dead" ? "fallen" : health === "resting" ? "spent" : "ready";
  return portrait({ glyph, side, state });
}

/** @param {Veteran} veteran @param {string} noun */
function standing({ role, points, health, games, died_in }, noun) {
  if (health === "dead") return `Died at ${died_in}`;
  if (health === "resting") return `Hurt: misses the next ${noun}`;
  return [role, points && `${points} pts`, games && `${games} fought`].filter(Boolean).join(" · ");
}

/** @param {Veteran} veteran @param {number} side @param {string} noun */
const line = (veteran, side, noun) => [
  likeness(veteran, side),
  html("span", html("b", veteran.name), html("small", standing(veteran, noun))),
];

/**
 * @param {HTMLElement} host @param {Telling} telling
 * @param {Set<number>} benched The places of those whom the player keeps out of the next game.
 * @param {(place: number, name: string) => unknown} rename
 */
export function companyPanel(host, telling, benched, rename) {
  const { name, veterans } = telling.bands[0];
  const isPicking = !telling.game && telling.choices.length > 0;
  const fielded = telling.fielded ?? fit(telling, benched);
  const points = fielded.reduce((sum, at) => sum + veterans[at].points, 0);
  const total =
    telling.choices.length > 0 &&
    `${fielded.length} to take the field${points ? `, ${points} points` : ""}`;
  const lines = veterans.map((veteran, at) => {
    const box = {
      type: "checkbox",
      checked: !benched.has(at),
      "aria-label": `${veteran.name} fights`,
    };
    const fights =
      veteran.health === "fit" &&
      html("input", { ...box, onchange: () => benched.delete(at) || benched.add(at) });
    const renaming = () => askName(host, veteran.name, (name) => rename(at, name));
    const pencil =
      veteran.health !== "dead" &&
      iconButton("pencil", `Rename ${veteran.name}`, renaming, { key: "rename" });
    return html(
      "li",
      { class: veteran.health },
      line(veteran, 0, telling.noun),
      isPicking && [pencil, fights],
    );
  });
  return band(name, total, lines);
}

/** The places of those who can fight and are not benched. @param {Telling} telling @param {Set<number>} benched */
export const fit = ({ bands }, benched) =>
  bands[0].veterans.flatMap(({ health }, at) => (health === "fit" && !benched.has(at) ? at : []));

/** @param {Telling} telling */
export function rivalsPanel({ bands: [, rivals], noun }) {
  const lines = rivals?.veterans.map((one) =>
    html("li", { class: one.health }, line(one, 1, noun)),
  );
  return rivals && band(rivals.name, "Your rivals. Their fates carry over too.", lines);
}

/** @param {string} name @param {Child} note @param {Child} lines */
const band = (name, note, lines) =>
  html(
    "section.band.sheet-panel",
    { "aria-label": name },
    html("h2", name),
    html("small", note),
    html("ul", lines),
  );

/** @param {HTMLElement} host @param {string} name @param {(name: string) => unknown} onName */
function askName(host, name, onName) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onName(name);
  };
  const field = form(
    { properties: { name: NAME }, required: ["name"] },
    { name },
    (_, typed) => (name = typed),
    { id: "rename" },
  );
  const dialog = openDialog(
    host,
    `Rename ${name}`,
    html("form.stack", { onsubmit }, field, html("button.button.primary", "Rename")),
  );
  dialog.querySelector("input")?.focus();
  dialog.querySelector("input")?.select();
}
