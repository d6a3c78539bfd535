// What has happened, the latest last.

/** @import { Scene, Facts } from "../types.js" */
/** @import { Glossary } from "./glossary.js" */

import { fill, html, sideClass } from "../dom.js";
import { dice } from "./dice.js";

const NEAR_THE_END_PIXELS = 60;

export class Log {
  #list = html("ol");
  element = html("section.log.panel", { tabindex: 0, "aria-label": "Log" }, this.#list);
  #following = true;

  /** @param {Glossary} glossary */
  constructor(glossary) {
    this.glossary = glossary;
    const { element } = this;
    let lastTop = 0;
    element.addEventListener("scroll", () => {
      const below = element.scrollHeight - element.scrollTop - element.clientHeight;
      if (below < NEAR_THE_END_PIXELS) this.#following = true;
      else if (element.scrollTop < lastTop) this.#following = false;
      lastTop = element.scrollTop;
    });
    const observer = new ResizeObserver(() => {
      if (this.#following) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    observer.observe(this.#list);
  }

  /** @param {Facts[]} events @param {Scene} scene */
  show(events, scene) {
    this.#following = true;
    fill(
      this.#list,
      events.map((event) => this.#line(event, scene)),
    );
  }

  /** @param {Facts} event @param {Scene} scene */
  add(event, scene) {
    this.#list.append(this.#line(event, scene));
  }

  /** Adds or drops lines to hold the first `count` events. */
  showFirst(
    /** @type {number} */ count,
    /** @type {Facts[]} */ events,
    /** @type {Scene} */ scene,
  ) {
    while (this.#list.children.length > count) this.#list.lastElementChild?.remove();
    for (const event of events.slice(this.#list.children.length, count)) this.add(event, scene);
  }

  /** @param {Facts} event @param {Scene} scene */
  #line({ kind, text, piece, dice: faces, sides }, scene) {
    const side = piece === undefined ? undefined : scene.pieces[piece]?.side;
    const attributes = { class: sideClass(side), "data-kind": kind };
    return html("li", attributes, faces && dice(faces, sides), this.glossary.linked(text));
  }
}
