// Calls a player back to the table: a sign in the tab, and a notification if they are elsewhere.

/** @import { Session } from "../table/session.js" */
/** @import { News } from "../types.js" */

import { html } from "../dom.js";
import { checkbox } from "../panels/widgets.js";
import { read, write } from "../preferences.js";
import { nameOf, rematchNews } from "./names.js";

const LIT_ICON = "favicon-due.svg";

/** Browsers offer notifications only over HTTPS, and on the machine that serves the page. */
const canNotify = () => isSecureContext && "Notification" in window;
const wantsNotifications = () =>
  canNotify() && Notification.permission === "granted" && read("notify") !== false;

/** @param {string} title @param {string} body @param {string} tag */
export function notify(title, body, tag) {
  if (!wantsNotifications() || (!document.hidden && document.hasFocus())) return undefined;
  try {
    const note = new Notification(title, { body, tag, icon: LIT_ICON });
    note.onclick = () => window.focus();
    return note;
  } catch {
    // Some phones allow them only from a service worker.
    return undefined;
  }
}

export function notificationOption() {
  if (!canNotify()) {
    const why =
      "This tab's title says when it is your move. Notifications need an https:// address.";
    return html("p.quiet", why);
  }
  const usual = "While this tab is open in the background.";
  const blocked =
    "Your browser blocks notifications from this address. Its site settings can allow them.";
  /** @type {HTMLElement} */
  const option = checkbox(
    "Notify me when it is my move",
    usual,
    wantsNotifications(),
    async (wanted) => {
      write("notify", wanted);
      if (!wanted || (await Notification.requestPermission()) === "granted") return;
      for (const box of option.querySelectorAll("input")) box.checked = false;
      option.querySelector("small")?.replaceChildren(blocked);
    },
  );
  return option;
}

/** What the game wants of the viewer, if anything. @param {News} game */
function callOf(game) {
  const { online } = game;
  const asked = online?.take_back;
  if (asked?.consenters.includes(online?.player ?? ""))
    return `${nameOf(game, asked.by)} asks for a take-back`;
  if (online?.rematch && online.rematch.by !== online.player) return rematchNews(game).slice(0, -1);
  return game.question ? "Your move" : "";
}

export class Attention {
  #icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  #plainIcon = this.#icon.href;
  #plainTitle = document.title;
  #call = "";
  /** @type {Notification | undefined} */
  #note;

  /** @param {Session} session @param {AbortSignal} leaving */
  constructor(session, leaving) {
    // The newest word from the server counts, since a hidden tab shows nothing until it is opened.
    session.subscribe(() => this.#show(session.newest, session.game.scene.title));
    leaving.addEventListener("abort", () => {
      this.#icon.href = this.#plainIcon;
      this.#note?.close();
    });
  }

  /** @param {News} game @param {string} title */
  #show(game, title) {
    const call = callOf(game);
    if (call === this.#call) return;
    this.#call = call;
    document.title = call ? `● ${call} · ${this.#plainTitle}` : this.#plainTitle;
    this.#icon.href = call ? LIT_ICON : this.#plainIcon;
    this.#note?.close();
    this.#note = call ? notify(call, title, game.id) : undefined;
  }
}
