// Where people at one screen enter the dice that they have rolled.

import { html } from "../dom.js";
import { dice } from "./dice.js";
import { button } from "./widgets.js";

/** A larger die has no button for each face. */
const MOST_BUTTONS = 20;

/**
 * @param {number} count @param {number} sides @param {string} faces Those entered so far.
 * @param {(faces: string) => void} onEnter @param {(key: string) => unknown} answer
 */
export function realDice(count, sides, faces, onEnter, answer) {
  // Faces that may have two digits need something between them.
  const gap = sides > 9 ? " " : "";
  const typed = faces.split(gap).filter(Boolean).map(Number);
  const fits = typed.every((face) => face >= 1 && face <= sides);
  /** @param {string} text */
  const sound = (text) => {
    const digits = text.replace(gap ? /\D+/g : new RegExp(`[^1-${sides}]`, "g"), gap);
    return digits.trimStart().split(gap).slice(0, count).join(gap);
  };
  const input = html("input", {
    type: "text",
    value: faces,
    inputmode: gap ? "decimal" : "numeric",
    autocomplete: "off",
    "aria-label": "The faces that came up",
    placeholder: "·".repeat(Math.min(count, 12)),
    oninput: ({ target }) => {
      target.value = sound(target.value);
      onEnter(target.value);
    },
  });
  const keys = Array.from({ length: sides > MOST_BUTTONS ? 0 : sides }, (_, at) => {
    const shown = dice([at + 1], sides === 6 ? undefined : [sides]);
    const named = { class: "face", "aria-label": `A ${at + 1}` };
    return button(shown, () => onEnter(sound(faces + gap + (at + 1))), "", named);
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    answer(`roll:${typed.join(gap && ",")}`);
  };
  const submit = html(
    "button.button.primary",
    { disabled: typed.length !== count || !fits },
    "Use these dice",
  );
  const tally = html("small", fits ? `${typed.length} of ${count}` : `From 1 to ${sides}`);
  return html(
    "form.real-dice",
    { onsubmit },
    html("div.faces", keys),
    html(
      "div.row",
      input,
      tally,
      button("Clear", () => onEnter("")),
    ),
    html(
      "div.row",
      submit,
      button("Roll for me", () => answer("roll")),
    ),
  );
}
