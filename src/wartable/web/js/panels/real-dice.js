// Where people at one screen enter the dice that they have rolled.

import { html } from "../dom.js";
import { dice } from "./dice.js";

/** A larger die has no button for each face. */
const MOST_BUTTONS = 20;

/** @param {number} count @param {number} sides @param {(key: string) => unknown} answer */
export function realDice(count, sides, answer) {
  // Faces that may have two digits need something between them.
  const gap = sides > 9 ? " " : "";
  const typed = () => input.value.split(gap).filter(Boolean).map(Number);
  /** @type {HTMLInputElement} */
  const input = html("input", {
    type: "text",
    inputmode: gap ? "decimal" : "numeric",
    autocomplete: "off",
    "aria-label": "The faces that came up",
    placeholder: "·".repeat(Math.min(count, 12)),
    oninput: () => enter(input.value),
  });
  const submit = html("button", { class: "button primary", disabled: true }, "Use these dice");
  const tally = html("small", {}, `0 of ${count}`);
  /** @param {string} text */
  const enter = (text) => {
    const digits = text.replace(gap ? /\D+/g : new RegExp(`[^1-${sides}]`, "g"), gap);
    input.value = digits.trimStart().split(gap).slice(0, count).join(gap);
    const fits = typed().every((face) => face >= 1 && face <= sides);
    submit.disabled = typed().length !== count || !fits;
    tally.textContent = fits ? `${typed().length} of ${count}` : `From 1 to ${sides}`;
  };
  /** @type {(label: string, onclick: () => unknown, content?: Node) => HTMLElement} */
  const button = (label, onclick, content) =>
    html(
      "button",
      { type: "button", class: content ? "face" : "button", "aria-label": label, onclick },
      content ?? label,
    );
  const faces = Array.from({ length: sides > MOST_BUTTONS ? 0 : sides }, (_, at) => {
    const shown = dice([at + 1], sides === 6 ? undefined : [sides]);
    return button(`A ${at + 1}`, () => enter(input.value + gap + (at + 1)), shown);
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    answer(`roll:${typed().join(gap && ",")}`);
  };
  return html(
    "form",
    { class: "real-dice", onsubmit },
    html("div", { class: "faces" }, faces),
    html(
      "div",
      { class: "row" },
      input,
      tally,
      button("Clear", () => enter("")),
    ),
    html(
      "div",
      { class: "row" },
      submit,
      button("Roll for me", () => answer("roll")),
    ),
  );
}
