// The user's own documents: profiles, forces, scenarios, Tales and house rules.

/** @import { Doc, Reading, Stored } from "../types.js" */

import { request } from "../api.js";

/** @param {string[]} parts */
const path = (...parts) => parts.map(encodeURIComponent).join("/");

export const library = {
  /** @type {(ruleset: string, kind: string) => Promise<Stored[]>} */
  list: async (ruleset, kind) => (await request("GET", path("library", ruleset, kind))).documents,
  /** @type {(ruleset: string, kind: string) => Promise<{ id: string, problem: string }[]>} */
  damaged: async (ruleset, kind) => (await request("GET", path("library", ruleset, kind))).damaged,
  /** @type {(ruleset: string, kind: string, id: string) => Promise<Stored>} */
  get: (ruleset, kind, id) => request("GET", path("library", ruleset, kind, id)),
  /**
   * Adds a document, or replaces `stored` with it if nobody else has changed that.
   * @type {(ruleset: string, kind: string, document: Doc, stored?: Stored) => Promise<Stored>}
   */
  save: (ruleset, kind, document, stored) =>
    stored
      ? request("PUT", path("library", ruleset, kind, stored.id), {
          document,
          revision: stored.revision,
        })
      : request("POST", path("library", ruleset, kind), { document }),
  /** @type {(ruleset: string, kind: string, id: string) => Promise<unknown>} */
  remove: (ruleset, kind, id) => request("DELETE", path("library", ruleset, kind, id)),
  /** @type {(ruleset: string, kind: string, id: string, format?: string) => string} */
  fileUrl: (ruleset, kind, id, format = "toml") =>
    `api/v1/${path("library", ruleset, kind, id)}/file?format=${format}`,

  /**
   * What a file holds, and its problems. Nothing is kept until it is saved.
   * @param {string} ruleset @param {File} file @param {string} [kind] The kind that is wanted.
   * @returns {Promise<Reading>}
   */
  read(ruleset, file, kind = "") {
    const query = new URLSearchParams({ name: file.name, kind });
    return request("POST", `${path("library", ruleset)}/read?${query}`, file);
  },
};

/**
 * The user's own documents of each kind. A ruleset need not have every kind.
 * @param {string} ruleset @param {string[]} kinds @returns {Promise<Stored[][]>}
 */
export const ownDocuments = (ruleset, ...kinds) =>
  Promise.all(kinds.map((kind) => library.list(ruleset, kind).catch(() => [])));
