// The Lab. `#/lab` starts and lists runs, `#/lab/new/RULESET/KIND/ID` starts with a document from
// the library, and `#/lab/run/ID` shows one run.

import { api } from "../../api.js";
import { html } from "../../dom.js";
import { showPage, useStyles } from "../../frame.js";
import { lab } from "./api.js";
import { newRun } from "./new-run.js";
import { runList } from "./run-list.js";
import { RunView } from "./run-view.js";

/** @param {HTMLElement} screen @param {string} path @param {AbortSignal} signal */
export async function open(screen, path, signal) {
  const [place, ...words] = path.split("/").map(decodeURIComponent);
  await Promise.all(["forms", "lab", "report"].map(useStyles));
  if (place === "run") {
    const run = await lab.run(words[0]);
    if (!signal.aborted) showPage(screen, "lab", run.title, new RunView(run, signal).element);
    return;
  }
  const [ruleset, kind, id] = words;
  const [rulesets, runs] = await Promise.all([api.rulesets(), lab.runs()]);
  const form = await newRun(rulesets, { ruleset, kind, id });
  if (signal.aborted) return;
  const purpose = "Bots play thousands of games, and you see what is fair and what is not.";
  const heading = html("header", html("h1", "Lab"), html("p.quiet", purpose));
  const columns = html("div.lab-columns.columns", form, runList(runs, signal));
  showPage(screen, "lab", "Lab", heading, columns);
}
