// What the lists of scenarios, Tales and house rules share: importing, deleting and offering.

/** @import { Stored } from "../library/types.js" */
/** @import { Listing } from "../types.js" */
/** @import { Offer } from "./types.js" */

import { messageOf } from "../api.js";
import { icon } from "../art/symbols.js";
import { html } from "../dom.js";
import { library } from "../library/api.js";
import { openDialog, toast } from "../panels/widgets.js";

/** Runs an action, and says so if it fails. @param {HTMLElement} host @param {() => unknown} action */
export async function attempt(host, action) {
  try {
    await action();
  } catch (error) {
    toast(host, messageOf(error));
  }
}

/**
 * A button that reads a file into the library. One with problems is kept only if the user says so.
 * @param {HTMLElement} host @param {string} ruleset @param {string} kind
 * @param {(stored: Stored) => unknown} onKept
 */
export function importButton(host, ruleset, kind, onKept) {
  const picker = html("input", { type: "file", accept: ".toml,.json", class: "unseen" });
  picker.addEventListener("change", () =>
    attempt(host, async () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      const reading = await library.read(ruleset, file, kind).finally(() => {
        picker.value = "";
      });
      const keep = async () => onKept(await library.save(ruleset, kind, reading.document));
      const isRightKind = reading.kind === kind;
      if (isRightKind && !reading.problems.length) return keep();
      const lines = reading.problems.map(({ where, message }) =>
        html("li", {}, where ? `${where}: ${message}` : message),
      );
      const wrong = `It is not a ${kind.replace("-", " ")}.`;
      const mend = html("button", { class: "button primary" }, "Keep it, and mend it here");
      const dialog = openDialog(
        host,
        `${file.name} has problems`,
        !isRightKind && !lines.length && html("p", {}, wrong),
        html("ul", { class: "fault-list" }, lines),
        isRightKind && typeof reading.document?.name === "string" && mend,
      );
      mend.addEventListener("click", () => {
        dialog.close();
        attempt(host, keep);
      });
    }),
  );
  return html("label", { class: "button file-button" }, icon("upload"), "Import a file", picker);
}

/**
 * Asks before something is deleted for good.
 * @param {HTMLElement} host @param {string} name @param {string} note @param {() => unknown} remove
 */
export function confirmDeletion(host, name, note, remove) {
  const onclick = () => {
    dialog.close();
    attempt(host, remove);
  };
  const dialog = openDialog(
    host,
    `Delete ${name}?`,
    html("p", {}, note),
    html(
      "p",
      { class: "row" },
      html("button", { class: "button", onclick: () => dialog.close() }, "Keep it"),
      html("button", { class: "button primary", onclick }, "Delete"),
    ),
  );
}

/**
 * The library's files of a kind that cannot be read. It stays hidden if there are none.
 * @param {HTMLElement} host @param {string} ruleset @param {string} kind
 */
export function damagedFiles(host, ruleset, kind) {
  const list = html("div", { class: "damaged-files", hidden: true });
  attempt(host, async () => {
    for (const { id, problem } of await library.damaged(ruleset, kind)) {
      const remove = async () => {
        await library.remove(ruleset, kind, id);
        item.remove();
      };
      const note = "Until then it is left as it is, so that it can be mended by hand.";
      const onclick = () => confirmDeletion(host, "the damaged file", note, remove);
      const bin = html("button", { class: "button small", onclick }, "Delete");
      const item = html("p", { class: "row problem" }, problem, bin);
      list.append(item);
      list.hidden = false;
    }
  });
  return list;
}

/** Built-ins by id, then the user's own in full. @param {Listing[]} builtIn @param {Stored[]} own */
export function offersOf(builtIn, own) {
  /** @type {Offer[]} */
  const offers = [
    ...own.map(({ name, document }) => ({ label: name, value: document, group: "Yours" })),
    ...builtIn.map(({ name, id }) => ({ label: name, value: id, group: "Built in" })),
  ];
  return offers;
}
