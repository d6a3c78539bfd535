// One run: its progress while it plays, and then its report.

/** @import { Run } from "./types.js" */

import { messageOf } from "../../api.js";
import { changeDetector, fill, html } from "../../dom.js";
import { openDialog } from "../../panels/widgets.js";
import { isPlaying, lab, nextPoll } from "./api.js";
import { offerCorrections } from "./corrections.js";
import { standing } from "./run-list.js";

/** @param {Run} run @param {AbortSignal} signal */
export const runView = (run, signal) => new RunView(run, signal).element;

class RunView {
  #tools = html("div", { class: "row run-tools" });
  #problem = html("p", { class: "problem", role: "alert" });
  #body = html("div", { onclick: (/** @type {Event} */ event) => this.#clicked(event) });
  #bar = html("progress", { "aria-label": "Games played" });
  #count = html("p");
  #hasChanged = changeDetector();
  /** When games were first seen to be done, and how many. @type {[number, number] | undefined} */
  #pace;
  #isFollowing = false;

  /** @param {Run} run @param {AbortSignal} signal */
  constructor(run, signal) {
    this.run = run;
    this.signal = signal;
    this.element = html("div", { class: "stack" }, this.#tools, this.#problem, this.#body);
    this.#show(run);
  }

  /** @param {Run} run */
  #show(run) {
    const isFresh = run.done === this.run.done;
    this.run = run;
    if (!isPlaying(run)) this.#pace = undefined;
    else if (!isFresh) this.#pace ??= [performance.now(), run.done];
    Object.assign(this.#bar, { max: run.total, value: run.done });
    fill(this.#count, standing(run), this.#timeLeft());
    if (this.#hasChanged([run.state, run.article])) this.#layOut();
    if (!this.#isFollowing) this.#follow();
  }

  async #follow() {
    this.#isFollowing = true;
    while (isPlaying(this.run) && !this.signal.aborted) {
      await nextPoll();
      await this.#attempt(async () => this.#show(await lab.run(this.run.id)));
    }
    this.#isFollowing = false;
  }

  #timeLeft() {
    const { done, total, state } = this.run;
    if (!this.#pace || done <= this.#pace[1] || state !== "running") return "";
    const [since, doneThen] = this.#pace;
    const seconds = ((performance.now() - since) / 1000 / (done - doneThen)) * (total - done);
    const time = seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
    return `, about ${time} to go`;
  }

  #layOut() {
    const { id, state, article, title, about, problem } = this.run;
    const playing = isPlaying(this.run);
    /** @param {string} label @param {(id: string) => Promise<Run>} action */
    const button = (label, action, look = "primary") => {
      const onclick = () => this.#attempt(async () => this.#show(await action(id)));
      return html("button", { class: `button ${look}`, onclick }, label);
    };
    /** @param {string} label @param {string} name */
    const file = (label, name) =>
      html("a", { class: "button", href: lab.fileUrl(id, name), download: name }, label);
    fill(
      this.#tools,
      html("a", { class: "button", href: "#/lab" }, "All runs"),
      state === "running" && button("Cancel", lab.cancel),
      (state === "stopped" || state === "failed") && button("Go on", lab.resume),
      !playing && !!this.run.corrections?.length && this.#correctionButton(),
      state === "finished" && button("Play as many again", lab.resume, ""),
      !playing && !!article && [file("Save report", "report.html"), file("Save CSV", "games.csv")],
      html("button", { class: "button", onclick: () => this.#askToDelete() }, "Delete"),
      !playing && this.run.done > 0 && this.#anyGame(),
    );
    if (article && !playing) {
      fill(this.#body, new DOMParser().parseFromString(article, "text/html").body.firstChild);
      return;
    }
    const words = [html("h1", {}, title), html("p", { class: "quiet" }, about)];
    const cause = problem && html("p", { class: "problem" }, problem);
    const note =
      playing && html("small", {}, "It plays on if you leave. Cancel keeps what is done.");
    const progress = state === "damaged" ? [] : [this.#bar, this.#count];
    const panel = [...words, ...progress, cause, note];
    fill(this.#body, html("section", { class: "sheet-panel stack" }, panel));
  }

  #correctionButton() {
    const onclick = () => this.#attempt(() => offerCorrections(this.element, this.run));
    return html("button", { class: "button primary", onclick }, "Use these costs");
  }

  #anyGame() {
    const limits = { min: 0, max: this.run.done - 1, required: true };
    const input = html("input", { type: "number", value: 0, ...limits });
    const button = html("button", { class: "button" }, "Watch");
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#watch(input.value, button);
    };
    return html("form", { class: "row", onsubmit }, html("label", {}, "Game ", input), button);
  }

  /** @param {Event} event */
  #clicked({ target }) {
    if (target instanceof HTMLButtonElement && target.dataset.game)
      this.#watch(target.dataset.game, target);
  }

  /** @param {string} game @param {HTMLButtonElement} button */
  async #watch(game, button) {
    button.disabled = true;
    await this.#attempt(async () => {
      const id = await lab.watch(this.run.id, game);
      if (!this.signal.aborted) location.hash = `#/game/${id}/replay`;
    });
    button.disabled = false;
  }

  #askToDelete() {
    const onclick = () => {
      dialog.close();
      this.#attempt(async () => {
        await lab.delete(this.run.id);
        location.hash = "#/lab";
      });
    };
    const dialog = openDialog(
      this.element,
      "Delete this run?",
      html("p", {}, "Its games and its report go with it."),
      html("button", { class: "button primary", onclick }, "Delete the run"),
    );
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    try {
      await action();
      fill(this.#problem);
    } catch (error) {
      fill(this.#problem, messageOf(error));
      this.#problem.scrollIntoView({ block: "nearest" });
    }
  }
}
