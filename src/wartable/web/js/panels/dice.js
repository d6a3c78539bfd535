import { html, svg } from "../dom.js";

/** Which cells of a three by three grid have a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The other dice show a number, in the outline of their solid. @type {Record<number, string>} */
const OUTLINES = {
  4: "M12-2L26 23H-2z",
  8: "M12-1L25 12L12 25L-1 12z",
  10: "M12-1L25 10V15L12 25L-1 15V10z",
  12: "M12-1L25 9L20 24H4L-1 9z",
  20: "M12-1L24 5V19L12 25L0 19V5z",
};
const ROUND = "M12 0a12 12 0 0 1 0 24a12 12 0 0 1 0-24";

/** A larger pool is sorted into heaps, as a player would. */
const MOST_DRAWN_SINGLY = 8;

/** @param {number[]} faces @param {number[]} [sides] Of each die, unless all have six. */
export function dice(faces, sides) {
  const all = faces.map((face, at) => ({ face, size: sides?.[at] ?? 6 }));
  const said = all.map(({ face, size }) => (sides ? `${face} on a d${size}` : face));
  const attributes = { class: "dice", role: "img", "aria-label": `Dice: ${said.join(", ")}.` };
  if (faces.length <= MOST_DRAWN_SINGLY) return html("span", attributes, all.map(die));
  all.sort((one, other) => one.size - other.size || one.face - other.face);
  const heaps = all.flatMap((one, at) => {
    const isAlike = (/** @type {typeof one} */ { face, size }) =>
      face === one.face && size === one.size;
    if (at > 0 && isAlike(all[at - 1])) return [];
    return [html("span.heap", die(one), `×${all.filter(isAlike).length}`)];
  });
  return html("span", { ...attributes, class: "dice pooled" }, heaps);
}

/** @param {{ face: number, size: number }} die */
function die({ face, size }) {
  if (size !== 6) {
    const place = { x: 12, y: size === 4 ? 20 : 17, "font-size": face > 99 ? 10 : 14 };
    return svg(
      "svg.die.numbered",
      { viewBox: "-1 -1 26 26" },
      svg("title", `d${size}`),
      svg("path", { d: OUTLINES[size] ?? ROUND }),
      svg("text", place, String(face)),
    );
  }
  const pips = (PIPS[face - 1] ?? []).map((cell) =>
    svg("circle", { cx: 6 + (cell % 3) * 6, cy: 6 + Math.floor(cell / 3) * 6, r: 2.3 }),
  );
  const body = svg("rect", { width: 24, height: 24, rx: 4.5 });
  return svg("svg.die", { viewBox: "0 0 24 24" }, body, pips);
}
