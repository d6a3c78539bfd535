// The page that lays the map over a picture, and paints terrain on it.

/** @import { Field, Picture, Point, Scene, Shape } from "../types.js" */
/** @import { Desk, Page } from "./desk.js" */
/** @import { MastersHand, Tool } from "./hand.js" */

import { request } from "../api.js";
import { html } from "../dom.js";
import { form } from "../forms/form.js";
import { choiceField } from "../forms/schema.js";
import { button, fileButton, optionsOf } from "../panels/widgets.js";
import { box } from "../plane.js";
import { sent } from "./hand.js";
import { hint, sheet } from "./sheet.js";

const MOST_BYTES = 8 * 1024 * 1024;
const FARTHEST = 1000;

/** @param {number} length */
const rounded = (length) => Math.round(length * 100) / 100;

/** @type {(from: Point, to: Point) => Shape} */
const rectangle = (from, to) => ({ form: "area", style: "zone", rings: [box(from, to)] });

/** @type {(id: string, label: string, value: Field["value"], least?: number) => Field} */
const fieldOf = (id, label, value, least = -FARTHEST) => ({
  ...{ id, label, value, least, most: FARTHEST, step: 0.01 },
  ...{ choices: [], heading: "", secret: false },
});

/** @param {Desk} desk @param {MastersHand} hand @returns {Page} */
export function mappingPage(desk, hand) {
  const board = () => desk.session.game.scene.board;
  /** @param {Partial<Picture>} changes */
  const relay = (changes) => desk.rule("lay", { picture: { ...board().picture, ...changes } });

  let ground = "";

  /** @param {File} file */
  async function upload(file) {
    if (file.size > MOST_BYTES) throw new Error("A picture can be 8 MiB at most.");
    const kept = await request("POST", `games/${desk.session.game.id}/picture`, file);
    await relay({ name: kept.name, terrain: false, ...covering(board(), kept) });
  }

  /** @param {Picture} picture */
  function pictureSheet({ x, y, width, height, terrain }) {
    const fields = [
      fieldOf("width", `Its width, in${board().unit.replace(/^ ?/, " ")}`, rounded(width), 1),
      fieldOf("x", "From the left", x),
      fieldOf("y", "From the top", y),
      fieldOf("terrain", "Show terrain", terrain),
    ];
    return sheet(desk, "laid", fields, (id, value) =>
      relay({ [id]: value, ...(id === "width" && { height: (height * +value) / width }) }),
    );
  }

  /** @type {Tool} */
  const sliding = {
    name: "Slide",
    hint: "Drag the picture to where it belongs.",
    sketch: (from, to) => ({ form: "arrow", style: "sight", rings: [[from, to]] }),
    span([x, y], [toX, toY]) {
      const { picture } = board();
      if (picture) relay({ x: rounded(picture.x + toX - x), y: rounded(picture.y + toY - y) });
    },
  };
  /** @type {Tool} */
  const painting = {
    name: "Paint",
    hint: "Drag over the ground, or pick two corners.",
    repeats: true,
    sketch: rectangle,
    span: (from, to) => desk.rule("paint", { ground, corner: sent(from), opposite: sent(to) }),
  };
  /** @type {(key: string, value: string) => void} */
  const pickGround = (_, id) => {
    ground = id;
    desk.onChange();
  };

  return ({ grounds }) => {
    const { picture } = board();
    ground ||= grounds[0]?.id;
    const kinds = { properties: { ground: choiceField("Kind", optionsOf(grounds)) } };
    const laying = [
      html("button.button", hand.holding(sliding), "Slide"),
      button("Take away", () => desk.rule("lay", {})),
    ];
    return [
      html("h3", "A picture under the map"),
      html(
        "div.row",
        fileButton("Upload a picture", { label: "Picture", accept: "image/*" }, upload),
      ),
      picture && html("div.stack", pictureSheet(picture), html("div.row", laying)),
      html("h3", "Terrain"),
      form(kinds, { ground }, pickGround, { id: "paint", look: "rows" }),
      hint(grounds.find(({ id }) => id === ground)?.summary ?? ""),
      html("div.row", html("button.button", hand.holding(painting), "Paint")),
      hint("The rules know nothing of a picture. Paint its walls and water to make them count."),
    ];
  };
}

/** The smallest rectangle of a picture's shape that covers the board, centred on it. */
function covering(/** @type {Scene["board"]} */ board, /** @type {Picture} */ pixels) {
  const scale = Math.max(board.width / pixels.width, board.height / pixels.height);
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const [x, y] = [rounded((board.width - width) / 2), rounded((board.height - height) / 2)];
  return { x, y, width, height };
}
