// A pointer and a ruler that everyone at the game can see, for teaching.

/** @import { Session } from "../table/session.js" */
/** @import { Pointer } from "../types.js" */

import { label, pinned, rulerMark } from "../board/marks.js";
import { fill, set, sideClass, svg } from "../dom.js";
import { iconButton } from "../panels/widgets.js";
import { nameOf } from "./names.js";

const SEND_EVERY_MILLISECONDS = 70;
const FADE_AFTER_MILLISECONDS = 20_000;

/** @param {Session} session */
export function sharePointers(session) {
  showOthers(session);
  if (session.game.online?.player) shareOwn(session);
}

/** It is off until asked for, since where a player looks and measures gives their plans away. */
function shareOwn(/** @type {Session} */ { view, connection }) {
  /** @type {Pointer} */
  const own = { at: null, ruler: null };
  let isOn = false;
  let isDue = false;
  const send = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      connection.send({ type: "pointer", ...(isOn && own) });
    }, SEND_EVERY_MILLISECONDS);
  };
  /** @param {Partial<Pointer>} change */
  const note = (change) => {
    Object.assign(own, change);
    if (isOn) send();
  };
  const button = iconButton("pointer", "Share my pointer and ruler", () => {
    isOn = !isOn;
    button.ariaPressed = String(isOn);
    view.nameGround(isOn ? "Sharing" : "", isOn ? "Everyone sees your pointer and ruler." : "");
    send();
  });
  button.ariaPressed = "false";
  view.addTool(button);
  /** @param {PointerEvent} event */
  const point = (event) => note({ at: view.board.camera.toBoard([event.clientX, event.clientY]) });
  set(view.board.element, {
    onpointermove: point,
    onpointerdown: point,
    onpointerleave: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" || note({ at: null }),
  });
  view.ruler.onMeasure = (ends) => note({ ruler: ends ?? null });
}

/** @param {Session} session */
function showOthers(session) {
  const { board } = session.view;
  /** @type {Map<string, { group: SVGElement, fading: number }>} */
  const marks = new Map();

  session.connection.onPointer = (player, { at, ruler }) => {
    const side = session.game.seats.find((seat) => seat.player === player)?.side;
    const group =
      marks.get(player)?.group ?? svg("g", { class: `shared-pointer ${sideClass(side)}` });
    const rings = [svg("circle", { r: 13 }), svg("circle", { r: 4 })];
    fill(
      group,
      ruler && svg("g.ruler", rulerMark(ruler, board.lengthOf(ruler))),
      at && [pinned(at, "spot", ...rings), label(at, nameOf(session.game, player), "", 26)],
    );
    board.overlay.append(group);
    clearTimeout(marks.get(player)?.fading);
    marks.set(player, { group, fading: setTimeout(() => group.remove(), FADE_AFTER_MILLISECONDS) });
  };
}
