// The chapters of a Tale as a map, with a road for each result.

/** @import { Doc } from "../../types.js" */

import { listAt } from "../../documents.js";
import { html, svg } from "../../dom.js";
import { clamp } from "../../plane.js";
import { VERDICTS } from "./chapters.js";

const [WIDTH, HEIGHT, GAP, STEP] = [132, 34, 14, 66];
const LONGEST_LABEL = 19;
const SQUASH = 0.3;

/** Each road from one chapter to another, by their places. @param {Doc[]} chapters */
function roadsOf(chapters) {
  return chapters.flatMap((chapter, from) =>
    VERDICTS.flatMap((verdict) =>
      listAt(chapter, `${verdict}.next`)
        .map((name) => ({ from, verdict, to: chapters.findIndex((other) => other?.name === name) }))
        .filter(({ to }) => to >= 0),
    ),
  );
}

/** Each chapter's row: below all that lead to it, but for roads that loop back. */
function rowsOf(/** @type {number} */ count, /** @type {{ from: number, to: number }[]} */ roads) {
  /** Each chapter comes before all that it leads on to. @type {number[]} */
  let order = [];
  const seen = new Set();
  /** @param {number} at @returns {number[]} */
  const visit = (at) => {
    if (seen.has(at)) return [];
    seen.add(at);
    return [
      at,
      ...roads
        .filter(({ from }) => from === at)
        .map(({ to }) => visit(to))
        .reverse()
        .flat(),
    ];
  };
  for (let at = 0; at < count; at++) order = [...order, ...visit(at)];
  const rows = Array(count).fill(0);
  for (const [place, at] of order.entries()) {
    const earlier = roads.filter(({ from, to }) => to === at && order.indexOf(from) < place);
    const last = place ? rows[order[place - 1]] : -1;
    rows[at] = 1 + (earlier.length ? Math.max(...earlier.map(({ from }) => rows[from])) : last);
  }
  return rows;
}

/**
 * A small map runs across the page, and names no chapter.
 * @param {Doc} tale
 * @param {{ small?: boolean, chosen?: number, faulty?: number[], onPick?: (at: number) => void }} options
 */
export function chapterMap(tale, { small, chosen, faulty = [], onPick }) {
  const chapters = listAt(tale, "chapters");
  const roads = roadsOf(chapters);
  const rows = rowsOf(chapters.length, roads);
  const widest = Math.max(2, ...rows.map((row) => rows.filter((other) => other === row).length));
  const width = widest * (WIDTH + GAP) + 50;
  const middles = rows.map((row, at) => {
    const abreast = rows.flatMap((other, place) => (other === row ? [place] : []));
    const x = width / 2 + (abreast.indexOf(at) - (abreast.length - 1) / 2) * (WIDTH + GAP);
    return [x, HEIGHT / 2 + 4 + row * STEP];
  });
  const inside = (/** @type {number} */ x) => clamp(x, 0, width);
  const lines = roads.map(({ from, to, verdict }) => {
    const lean = { won: -1, lost: 1 }[verdict] ?? 0;
    const [[ax, ay], [bx, by]] = [middles[from], middles[to]];
    const isNext = rows[to] === rows[from] + 1;
    // A road that skips a row, or goes back, swings out round the chapters between.
    const swing = isNext
      ? 0
      : (lean || 1) * (WIDTH * 0.5 + 26 * Math.min(3, Math.abs(rows[to] - rows[from])));
    const [out, rise] = [small ? 0 : lean * (isNext ? 12 : 44), isNext ? STEP / 2 : 40];
    const d = `M${ax + out} ${ay}C${inside(ax + out + swing)} ${ay + rise} ${inside(bx + out + swing)} ${by - rise} ${bx + out} ${by}`;
    return svg("path", { class: `road ${verdict}`, d });
  });
  const height = Math.max(0, ...rows) * STEP + HEIGHT + 8;
  if (small) {
    const stops = middles.map(([x, y]) => svg("circle", { cx: y, cy: x * SQUASH, r: 7 }));
    const attributes = {
      class: "chapter-map small",
      viewBox: `0 0 ${height} ${width * SQUASH}`,
      "aria-hidden": "true",
    };
    const across = svg("g", { transform: `matrix(0 ${SQUASH} 1 0 0 0)` }, lines);
    return svg("svg", attributes, across, stops);
  }
  const buttons = chapters.map((chapter, at) => {
    const name = String(chapter?.name ?? "");
    const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const [x, y] = middles[at];
    const marks = { class: faulty.includes(at) && "faulty", "aria-pressed": String(at === chosen) };
    const stop = html(
      "button",
      { ...marks, key: at, "aria-label": name, onclick: () => onPick?.(at) },
      label,
    );
    const box = { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT };
    return svg("foreignObject", box, stop);
  });
  return svg("svg.chapter-map", { viewBox: `0 0 ${width} ${height}` }, lines, buttons);
}

/** @param {string} verdict */
export const verdictMark = (verdict) => html(`span.verdict.${verdict}`, verdict);
