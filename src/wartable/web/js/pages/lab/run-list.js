// The runs so far, newest first.

/** @import { Run } from "./types.js" */

import { changeDetector, fill, html } from "../../dom.js";
import { isPlaying, lab, nextPoll } from "./api.js";

const STATES = {
  running: "Playing",
  stopping: "Stopping",
  stopped: "Stopped",
  finished: "Finished",
  failed: "Failed",
};

/** @param {Run} run */
export function standing({ state, done, total, problem }) {
  if (state === "damaged") return problem;
  const games = state === "finished" ? "" : `${done.toLocaleString("en")} of `;
  return `${STATES[state]}: ${games}${total.toLocaleString("en")} games`;
}

/** @param {Run[]} runs @param {AbortSignal} signal */
export function runList(runs, signal) {
  const list = html("ul");
  const hasChanged = changeDetector();
  /** @type {Map<string, HTMLElement>} */
  const notes = new Map();

  /** @param {Run} run */
  const item = (run) => {
    const note = html("span", { class: `run-${run.state}` });
    notes.set(run.id, note);
    const words = [html("b", {}, run.title), html("small", {}, run.about), note];
    return html("li", {}, html("a", { href: `#/lab/run/${run.id}` }, words));
  };

  /** @param {Run[]} latest */
  const follow = async (latest) => {
    // Links are made anew only when they must be, so that a click or the focus is not lost.
    if (hasChanged(latest.map(({ id, state }) => [id, state]))) fill(list, latest.map(item));
    for (const run of latest) notes.get(run.id)?.replaceChildren(standing(run));
    if (!latest.some(isPlaying)) return;
    await nextPoll();
    if (!signal.aborted) follow(await lab.runs().catch(() => latest));
  };
  follow(runs);
  const none =
    !runs.length && html("p", { class: "quiet" }, "Your runs and their reports stay here.");
  return html("section", { class: "lab-runs stack" }, html("h2", {}, "Runs"), none || list);
}
