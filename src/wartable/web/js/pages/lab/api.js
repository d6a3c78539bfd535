// The Lab's routes.

/** @import { PlanBody, Run, Variable } from "../../types.js" */

import { request } from "../../api.js";

/** @param {string} id */
const runPath = (id) => `lab/runs/${encodeURIComponent(id)}`;

export const lab = {
  /** @type {() => Promise<Run[]>} */
  runs: async () => (await request("GET", "lab/runs")).runs,
  /** @type {(plan: PlanBody) => Promise<Variable[]>} */
  variables: async (plan) => (await request("POST", "lab/variables", plan)).variables,
  /** @type {(plan: PlanBody) => Promise<Run>} */
  start: (plan) => request("POST", "lab/runs", plan),
  /** @type {(id: string) => Promise<Run>} */
  run: (id) => request("GET", runPath(id)),
  /** @type {(id: string) => Promise<Run>} */
  cancel: (id) => request("POST", `${runPath(id)}/cancel`),
  /** @type {(id: string) => Promise<Run>} */
  resume: (id) => request("POST", `${runPath(id)}/resume`),
  /** @type {(id: string) => Promise<unknown>} */
  delete: (id) => request("DELETE", runPath(id)),
  /** Puts one of its games on the table. @type {(id: string, game: string) => Promise<string>} */
  watch: async (id, game) =>
    (await request("POST", `${runPath(id)}/games/${encodeURIComponent(game)}`)).id,
  /** @type {(id: string, name: string) => string} */
  fileUrl: (id, name) => `api/v1/${runPath(id)}/files/${name}`,
};

/** @param {Run} run */
export const isPlaying = (run) => run.state === "running" || run.state === "stopping";

/** Resolves when it is time to ask about a run again. */
export const nextPoll = () => new Promise((done) => setTimeout(done, 600));
