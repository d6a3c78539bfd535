// Bringing in a file or pasted text: what was read is shown, and can be mended, before it is kept.

/** @import { Reading, Row } from "../../types.js" */
/** @import { Catalogue } from "./catalogue.js" */

import { fill, html, redraw } from "../../dom.js";
import { library } from "../../library/api.js";
import {
  announce,
  attempt,
  button,
  fileButton,
  openDialog,
  problemLine,
} from "../../panels/widgets.js";
import { counted, nameKey, OWN_LIST } from "./catalogue.js";
import { glyph, keepAsTrait, mendable, statLine, trueRules } from "./parts.js";
import { editProfile, keepOpen } from "./profile-editor.js";

const PAGES = { scenario: "editor", tale: "tales" };

/** The buttons, and dropping a file anywhere on the page.
 * @param {Catalogue} catalogue @param {AbortSignal} signal
 */
export function importTools(catalogue, signal) {
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    catalogue.host.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) attempt(() => importFile(catalogue, file));
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  const about = {
    label: "File to import",
    accept: catalogue.kit.suffixes.join(","),
    look: "small",
  };
  return [
    fileButton("Import a file", about, (file) => importFile(catalogue, file)),
    button("Paste profiles", () => paste(catalogue), "small"),
  ];
}

/** @param {Catalogue} catalogue @param {File} file */
async function importFile(catalogue, file) {
  const most = catalogue.kit.max_file_bytes;
  if (file.size > most) throw new Error(`${file.name} is over the limit of ${most / 2 ** 20} MB.`);
  new Review(catalogue, await library.read(catalogue.ruleset, file), file.name).open();
}

/** @param {Catalogue} catalogue */
function paste(catalogue) {
  const { stat_line } = catalogue.kit;
  const text = html("textarea", {
    rows: 8,
    "aria-label": "Profiles",
    spellcheck: "false",
    placeholder: stat_line,
  });
  const problem = problemLine();
  const read = async () => {
    const reading = await library.read(catalogue.ruleset, new File([text.value], OWN_LIST));
    if (reading.rows.length === 0 && reading.problems.length > 0) {
      const faults = reading.problems.map(({ message }) => message).join(" ");
      return fill(problem, text.value.trim() ? faults : "Paste or type something first.");
    }
    dialog.close();
    new Review(catalogue, reading, "What was pasted").open();
  };
  const dialog = openDialog(
    catalogue.host,
    "Paste profiles",
    html("p", "Stat lines as the book prints them, or a spreadsheet's rows with their header."),
    text,
    problem,
    html("footer.row", button("Read them", read, "primary")),
  );
  keepOpen(dialog, () => text.value !== "");
  text.focus();
}

class Review {
  #body = html("div.review");
  #footer = html("footer.row");
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {Catalogue} catalogue @param {Reading} reading @param {string} source */
  constructor(catalogue, reading, source) {
    this.catalogue = catalogue;
    this.reading = reading;
    this.source = source;
    this.rows = reading.rows;
    this.name = html("input", {
      type: "text",
      value: String(reading.document.name ?? ""),
      maxlength: 80,
      oninput: () => this.#draw(),
    });
  }

  open() {
    const label = this.reading.kind === "profiles" ? "Into the list" : "Name";
    const naming = html("label.naming.inline", label, this.name);
    const parts = [this.#isUsable && naming, this.#body, this.#footer];
    this.#dialog = openDialog(this.catalogue.host, this.source, parts);
    this.#dialog.classList.toggle("wide", this.rows.length > 0);
    keepOpen(this.#dialog, () => this.#isUsable);
    this.#draw();
  }

  /** A force can be mended in the builder, and sound profiles are worth having in any case. */
  get #isUsable() {
    const { document, faults, kind, rows } = this.reading;
    if (kind === "profiles") return rows.length > 0;
    return faults.length === 0 || Array.isArray(document[this.catalogue.kit.entries]);
  }

  #draw() {
    const { rows, reading } = this;
    const faulty = rows.filter((row) => row.problems.length > 0);
    const unknown = faulty.filter((row) => row.problems.some(({ keepable }) => keepable));
    const keepAll = () => {
      for (const { profile, problems } of unknown)
        for (const problem of problems.filter(({ keepable }) => keepable).reverse())
          keepAsTrait(profile, problem);
      return this.#judge(unknown);
    };
    const common = (rows[0]?.notes ?? []).filter(
      (note) => rows.length > 1 && rows.every((row) => row.notes.includes(note)),
    );
    const remarks = [...reading.remarks, ...common.map((note) => `Every profile. ${note}`)];
    const tally = html(
      "p",
      { role: "alert" },
      `${faulty.length} of ${rows.length} cannot be used yet.`,
    );
    const found = [...faulty, ...rows.filter((row) => !faulty.includes(row))].map((row) =>
      this.#row(row, common),
    );
    redraw(
      this.#body,
      reading.faults.map(({ where, message }) =>
        problemLine(where && html("b", `${where}: `), message),
      ),
      faulty.length > 0 &&
        html(
          "div.row",
          tally,
          unknown.length > 1 && button("Keep all unknown as traits", keepAll, "small"),
        ),
      html("ul.found", found),
      remarks.map((remark) => html("small", remark)),
    );
    this.#drawFooter(rows.length - faulty.length, faulty.length);
  }

  /** @param {number} sound @param {number} faulty */
  #drawFooter(sound, faulty) {
    const { kind } = this.reading;
    const isList = kind === "profiles";
    const what = isList ? counted(sound, "profile") : `this ${kind.replace("-", " ")}`;
    const label = `Add ${what}${this.reading.faults.length > 0 && (sound > 0 || !isList) ? " anyway" : ""}`;
    const words = faulty > 0 && sound > 0 && isList ? `${label}, leave out ${faulty}` : label;
    const disabled = !this.name.value.trim() || (isList ? sound === 0 : faulty > 0);
    const keep = button(words, () => this.#keep(), "primary", { disabled });
    const cancel = button("Cancel", () => this.#dialog?.close());
    const advice = html("small", !this.#isUsable && "Mend the file, and import it again.");
    redraw(this.#footer, advice, cancel, this.#isUsable && keep);
  }

  /** @param {Row} row @param {string[]} common Notes that are shown once, for all. */
  #row(row, common) {
    const { catalogue } = this;
    const { card, profile } = row;
    const name = String(profile.name ?? "No name");
    const save = (/** @type {Row} */ mended) => {
      Object.assign(row, mended, { where: row.where, count: row.count });
      this.#draw();
    };
    const taken = this.rows.filter((other) => other !== row).map((other) => other.profile);
    const edit = () => editProfile(catalogue, profile, { title: name, taken, save });
    const listed = this.reading.kind === "profiles" && catalogue.listNamed(this.name.value);
    const kept = listed ? listed.document.profiles : [];
    const replaces = kept.some((/** @type {any} */ one) => nameKey(one.name) === nameKey(name));
    const notes = row.notes.filter((note) => !common.includes(note));
    const rules = (/** @type {boolean} */ played) =>
      (card ? trueRules(card) : [])
        .flatMap(([rule, text]) => (Boolean(text) === played ? rule : []))
        .join(", ");
    const about = html(
      "div",
      html("b", `${row.count ? `${row.count} × ` : ""}${name} `, html("small", row.where)),
      card && statLine(card),
      html("small", rules(true)),
      rules(false) && html("small.assumed", `No rule here: ${rules(false)}.`),
      row.problems.map((problem) => mendable(problem, profile, () => this.#judge([row]))),
      notes.map((note) => html("small.assumed", note)),
      replaces && html("small.replaces", "It replaces the one in the list."),
    );
    return html(
      "li",
      { key: this.rows.indexOf(row), class: !card && "faulty", "aria-label": name },
      card ? glyph(card.glyph) : html("span.glyph", "!"),
      about,
      card && card.points > 0 && html("span.cost", String(card.points)),
      button("Edit", edit, "small", { "aria-label": `Edit ${name}` }),
    );
  }

  /** @param {Row[]} rows */
  async #judge(rows) {
    const judged = await this.catalogue.judge(rows.map(({ profile }) => profile));
    for (const [place, row] of rows.entries()) {
      // What is wrong with a row's place in the file is not put right by mending an ability.
      const left = row.problems.filter(({ field }) => !field || field === "name");
      const fresh = judged[place].problems;
      const old = left.filter(({ message }) => !fresh.some((one) => one.message === message));
      const problems = [...old, ...fresh];
      const card = problems.length > 0 ? null : judged[place].card;
      Object.assign(row, judged[place], { where: row.where, count: row.count, problems, card });
    }
    this.#draw();
  }

  async #keep() {
    const { catalogue, rows } = this;
    const { kind, document } = this.reading;
    const name = this.name.value.trim();
    const profiles = rows.filter((row) => row.card).map((row) => row.profile);
    if (kind === "profiles") {
      await catalogue.merge(name, profiles);
      announce(`${counted(profiles.length, "profile")} added to ${name}.`);
      const isBuilding = /\/(force|ready)\//.test(location.hash);
      catalogue.go(...(isBuilding ? location.hash.split("/").slice(3) : ["profiles"]));
    } else if (kind === "force") {
      const picked = rows.filter(({ count }) => count);
      const picks = { profiles: picked.map((r) => r.profile), counts: picked.map((r) => r.count) };
      const force =
        picked.length > 0
          ? await catalogue.ask("muster", { name, ...picks })
          : { ...document, name, profiles };
      if (picked.length > 0) await catalogue.merge(name, profiles);
      catalogue.go("force", (await library.save(catalogue.ruleset, kind, force)).id);
    } else {
      await library.save(catalogue.ruleset, kind, { ...document, name });
      announce(`${name} is in your library.`);
      if (kind in PAGES) location.hash = `#/${PAGES[/** @type {"tale"} */ (kind)]}`;
      else catalogue.go("rules");
    }
    this.#dialog?.close();
  }
}
