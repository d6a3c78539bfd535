// A force's entries and profiles, and the changes that the builder makes to them in place.

/** @import { Doc } from "../../types.js" */
/** @import { Catalogue } from "./catalogue.js" */

import { isTable, listAt, same } from "../../documents.js";
import { resolved } from "../../forms/schema.js";
import { nameKey } from "./catalogue.js";

export class Force {
  /** @param {Catalogue} catalogue @param {Doc} document */
  constructor(catalogue, document) {
    this.catalogue = catalogue;
    this.kit = catalogue.kit;
    this.document = document;
  }

  get entries() {
    return listAt(this.document, this.kit.entries);
  }

  /** The force's own copies. */
  get profiles() {
    return listAt(this.document, "profiles");
  }

  get entrySchema() {
    const { force_schema: root, entries } = this.kit;
    return resolved(root.properties[entries].items, root);
  }

  /** The profile that the force means by a name. @param {unknown} name */
  profileNamed(name) {
    const all = [...this.profiles, ...this.kit.profiles.map(({ profile }) => profile)];
    const key = nameKey(name);
    return all.find((profile) => nameKey(profile.name) === key);
  }

  /** @param {Doc} profile */
  entriesOf(profile) {
    const named = this.entries.filter(
      (entry) => nameKey(entry[this.kit.entry_profile]) === nameKey(profile.name),
    );
    return named.length && same(this.profileNamed(profile.name), profile) ? named : [];
  }

  /** One more of a profile. @param {Doc} profile @param {Doc} entry What the server makes of it. */
  recruit(profile, entry) {
    const key = nameKey(profile.name);
    if (!same(this.profileNamed(key), profile)) {
      if (this.#namesUsed().has(key))
        throw new Error(`This force has a different ${profile.name}. Rename one of the two.`);
      this.document.profiles = this.profiles.filter(({ name }) => nameKey(name) !== key);
      if (!same(this.profileNamed(key), profile)) this.document.profiles.push(profile);
    }
    const bare = (/** @type {Doc} */ one) => ({ ...one, count: 0, [this.kit.entry_profile]: 0 });
    const twin = this.entriesOf(profile).find((one) => same(bare(one), bare(entry)));
    // An entry that starts with a count is a unit of that size, and another is a second unit.
    if (twin && this.entrySchema.properties.count && !("count" in entry))
      twin.count = (twin.count ?? 1) + 1;
    else this.document[this.kit.entries] = [...this.entries, entry];
  }

  /** Changes a profile for this force alone. @param {Doc} old @param {Doc} profile */
  rewrite(old, profile) {
    const key = nameKey(old.name);
    this.document.profiles = [
      ...this.profiles.filter(({ name }) => nameKey(name) !== key),
      profile,
    ];
    /** @type {(value: any) => any} */
    const renamed = (value) => {
      if (typeof value === "string") return nameKey(value) === key ? profile.name : value;
      if (Array.isArray(value)) return value.map(renamed);
      if (!isTable(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([k, held]) => [k, renamed(held)]));
    };
    this.document[this.kit.entries] = renamed(this.entries);
  }

  /** Holds a copy of each of the library's profiles that it uses, so that it stands alone. */
  keepCopies() {
    const { document, catalogue } = this;
    const used = this.#namesUsed();
    const isUsed = (/** @type {Doc} */ { name }) => used.has(nameKey(name));
    document.profiles = this.profiles.filter((one) => isUsed(one) || !catalogue.listOf(one));
    for (const profile of catalogue.ownProfiles.filter(isUsed))
      if (!this.profileNamed(profile.name)) document.profiles.push(profile);
    if (document.profiles.length === 0) delete document.profiles;
  }

  #namesUsed() {
    /** @type {(value: any) => any[]} */
    const leaves = (value) =>
      value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value];
    return new Set(leaves(this.entries).map(nameKey));
  }
}

/** @param {Doc[]} entries */
export const headCount = (entries) => entries.reduce((sum, { count }) => sum + (count ?? 1), 0);
