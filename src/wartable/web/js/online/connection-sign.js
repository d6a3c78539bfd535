// Says how the connection stands: a lamp in a game by link, and a banner in any game once it is lost.

/** @import { Session } from "../table/session.js" */

import { html, redraw, set } from "../dom.js";
import { button } from "../panels/widgets.js";
import { lamp } from "./company.js";

const WORDS = {
  connecting: "Connecting",
  open: "Connected",
  lost: "Not connected",
  refused: "Not connected",
};

/** @param {Session} session */
export function addConnectionSign(session) {
  const { view, connection } = session;
  const sign = html("span.inline");
  const banner = html("p.connection-banner", { "aria-live": "polite" });
  if (session.game.online) view.element.querySelector(".top-bar h1")?.after(sign);
  view.window.append(banner);

  session.subscribe(() => {
    const { standing, refusal } = connection;

    set(view.element, { "data-connection": standing });
    redraw(sign, lamp(standing === "open", WORDS[standing]));
    const retry = button("Try now", () => connection.wake());
    const lost = ["The connection is lost. The game is safe. Reconnecting…", retry];
    redraw(banner, standing === "lost" && lost, standing === "refused" && refusal);
  });
}
