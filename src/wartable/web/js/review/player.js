// Steps through the events of a finished game, or plays them.

/** @import { View } from "../table/view.js" */
/** @import { Recording } from "../types.js" */

import { icon } from "../art/symbols.js";
import { pause } from "../board/motion.js";
import { patched } from "../documents.js";
import { fill, html, set } from "../dom.js";
import { iconButton } from "../panels/widgets.js";
import { clamp } from "../plane.js";
import { showAdvice } from "./advice.js";

/** Even at instant speed, a replay that plays has to be seen. */
const SHORTEST_STEP_MILLISECONDS = 120;

export class Player {
  /** How many events have been shown. */
  shown = 0;
  /** Called whenever that changes. */
  onMove = () => {};
  #playing = false;
  /** The run of animations under way, which a seek has to wait out. */
  #run = Promise.resolve();
  #toggle = iconButton("play", "Play", () => this.toggle());
  #counter = html("p.quiet");

  /** @param {View} view @param {Recording} recording */
  constructor(view, { scene, events }) {
    this.view = view;
    this.events = events;
    this.scenes = [scene];
    for (const { patch } of events) this.scenes.push(patched(this.scenes.at(-1) ?? scene, patch));
    /** @type {HTMLInputElement} */
    this.slider = html("input", {
      type: "range",
      min: 0,
      max: events.length,
      "aria-label": "Position in the game",
      oninput: () => this.seek(this.slider.valueAsNumber),
    });
    this.controls = html("div.row.transport", [
      iconButton("previous", "Step back", () => this.seek(this.shown - 1)),
      this.#toggle,
      iconButton("next", "Step forward", () => this.seek(this.shown + 1)),
      this.#counter,
    ]);
  }

  /** How many events are shown by the time of one in the record. @param {number} number */
  countAt(number) {
    const later = this.events.findIndex((event) => event.number > number);
    return later < 0 ? this.events.length : later;
  }

  /** The last moment in the record at which the board looks as it does now. */
  get number() {
    const next = this.events[this.shown];
    return next ? next.number - 1 : (this.events.at(-1)?.number ?? 0);
  }

  /** @param {number} count */
  async seek(count) {
    const { view, events } = this;
    this.#stop();
    await this.#run;
    this.shown = clamp(count, 0, events.length);
    const [scene, event] = [this.scenes[this.shown], events[this.shown - 1]];
    view.playback.clearTray();
    view.show(scene);
    showAdvice(view);
    view.log.showFirst(this.shown, events, scene);
    view.say(
      event?.text ?? "Press play, or step through the game.",
      scene.pieces[event?.piece ?? -1]?.side,
    );
    view.board.pieces.highlight(new Map().set(event?.target, "target").set(event?.piece, "acting"));
    const { board } = view;
    board.camera.frame(board.standingPoints, board.pointsOf([event?.piece, event?.target]));
    this.#moved();
  }

  async toggle() {
    if (this.#playing) return this.#stop();
    await this.seek(this.shown < this.events.length ? this.shown : 0);
    this.#playing = true;
    this.#run = this.#play();
  }

  #stop() {
    this.#playing = false;
    this.view.playback.skip();
  }

  async #play() {
    while (this.#playing && this.shown < this.events.length && !this.view.leaving.aborted) {
      const event = this.events[this.shown++];
      this.#moved();
      await Promise.all([
        this.view.playback.play([event], true),
        pause(SHORTEST_STEP_MILLISECONDS),
      ]);
    }
    this.#playing = false;
    this.#moved();
  }

  #moved() {
    const label = this.#playing ? "Pause" : "Play";
    if (this.#toggle.title !== label) {
      fill(set(this.#toggle, { "aria-label": label, title: label }), icon(label.toLowerCase()));
    }
    this.slider.valueAsNumber = this.shown;
    this.#counter.textContent = `Event ${this.shown} of ${this.events.length}`;
    this.onMove();
  }
}
