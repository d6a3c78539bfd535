// What every page but the table has around it: its styles, its title and the way to the others.

/** @import { Child } from "./dom.js" */

import { icon } from "./art/symbols.js";
import { fill, html } from "./dom.js";

const PAGES = [
  ["", "Play"],
  ["tales", "Tales"],
  ["builder", "Forces"],
  ["editor", "Scenarios"],
  ["odds", "Odds"],
  ["lab", "Lab"],
];

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Loads `css/NAME.css`, once. @param {string} name */
export function useStyles(name) {
  const loaded =
    sheets.get(name) ??
    new Promise((done) => {
      const attributes = { rel: "stylesheet", href: `css/${name}.css` };
      document.head.append(html("link", { ...attributes, onload: done, onerror: done }));
    });
  sheets.set(name, loaded);
  return loaded;
}

/** @param {string} current The page's name in its address. */
export function siteLinks(current) {
  const links = PAGES.map(([page, label]) =>
    html("a", { href: `#/${page}`, "aria-current": page === current && "page" }, label),
  );
  const home = html("a.home", { href: "#/", "aria-label": "Wartable" }, icon("logo"));
  return html("nav.site-links", { "aria-label": "Pages" }, home, links);
}

/**
 * @param {HTMLElement} screen @param {string} page @param {string} title
 * @param {Child[]} content
 */
export function showPage(screen, page, title, ...content) {
  document.title = `${title} · Wartable`;
  const main = html("main", { class: `page page-${page}` }, ...content);
  fill(screen, html("div.site", siteLinks(page), main));
}
