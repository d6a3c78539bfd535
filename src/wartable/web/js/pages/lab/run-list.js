// The runs so far, newest first.

/** @import { Run } from "../../types.js" */

import { html, redraw } from "../../dom.js";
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
  /** @param {Run} run */
  const item = (run) => {
    const words = [
      html("b", run.title),
      html("small", run.about),
      html(`span.run-${run.state}`, standing(run)),
    ];
    return html("li", { key: run.id }, html("a", { href: `#/lab/run/${run.id}` }, words));
  };
  /** @param {Run[]} latest */
  const follow = async (latest) => {
    redraw(list, latest.map(item));
    if (!latest.some(isPlaying)) return;
    await nextPoll();
    if (!signal.aborted) follow(await lab.runs().catch(() => latest));
  };
  follow(runs);
  const none = !runs.length && html("p.quiet", "Your runs and their reports stay here.");
  return html("section.lab-runs.stack", html("h2", "Runs"), none || list);
}
