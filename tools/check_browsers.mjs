// Checks the client against the oldest browsers in package.json, by MDN's compatibility data.
//
// Linters that know no types miss a call such as `element.checkVisibility()`. So this asks
// TypeScript which built-in each name in the scripts means.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import * as css from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { oldestBrowsers, optionalFeatures } = JSON.parse(readFileSync("package.json", "utf8"));
const faults = new Set();

/** Notes a use of the feature at this path of MDN's data, if it has one. */
function check(where, ...path) {
  const feature = path.reduce((part, key) => (Object.hasOwn(part, key) ? part[key] : {}), data);
  const name = path.join(".");
  if (!feature.__compat || isOptional(path)) return Boolean(feature.__compat);
  const lacking = Object.entries(oldestBrowsers).filter(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser]].flat().some((one) => isThere(one, oldest)),
  );
  if (lacking.length)
    faults.add(`${where}: ${name} is not in ${lacking.join("; ")}`.replaceAll(",", " "));
  return true;
}

function isOptional(path) {
  const isVendors = path.at(-1).startsWith("-");
  return isVendors || path.some((_, at) => path.slice(0, at + 1).join(".") in optionalFeatures);
}

function isThere({ version_added: added, ...terms }, oldest) {
  if (typeof added !== "string" || added === "preview") return false;
  if (terms.flags || terms.prefix || terms.alternative_name) return false;
  // MDN marks a version with a known flaw as removed where the flaw was mended.
  if (terms.version_removed && !terms.partial_implementation) return false;
  return added.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** MDN lists what TypeScript puts in a mixin, such as `ParentNode`, under those that have it. */
const HOSTS = ["Element", "HTMLElement", "Document", "Window", "Navigator", "Response"];

function checkBuiltIn(where, owner, name) {
  const plain = owner.replace(/Constructor$|^Readonly/, "");
  const found =
    check(where, "javascript", "builtins", plain, name) ||
    check(where, "api", plain, name) ||
    check(where, "api", plain, `${name}_static`);
  if (!found && !(plain in data.api)) HOSTS.some((host) => check(where, "api", host, name));
}

function checkScripts() {
  const api = new API({ cwd: process.cwd() });
  const [project] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
  const files = project.program.getSourceFileNames().filter((file) => file.endsWith(".js"));
  if (!files.length) throw new Error("TypeScript found no scripts.");
  for (const file of files) {
    const source = project.program.getSourceFile(file);
    const names = [];
    const gather = (node) => {
      if (node.kind === SyntaxKind.Identifier) names.push(node);
      node.forEachChild(gather);
    };
    gather(source);
    project.checker.getSymbolAtLocation(names).forEach((symbol, at) => {
      const line = source.text.slice(0, names[at].end).split("\n").length;
      const where = `${relative(".", file)}:${line}`;
      for (const handle of symbol?.declarations ?? []) {
        if (!/\/lib\.[^/]*\.d\.ts$/.test(handle.path)) continue;
        // A static member is in the type of a variable, so the name may be two levels up.
        const { parent } = handle.resolve(project);
        const owner = parent.name?.text ?? parent.parent?.name?.text;
        if (owner) checkBuiltIn(where, owner, symbol.name);
        else if (!check(where, "javascript", "builtins", symbol.name))
          check(where, "api", symbol.name) || checkBuiltIn(where, "Window", symbol.name);
      }
    });
  }
  api.close();
}

/** Every path under `css.types` by its last key, since some functions are listed in a family. */
function* functionsIn(part, path) {
  for (const [key, inner] of Object.entries(part).filter(([key]) => key !== "__compat")) {
    yield [key, [...path, key]];
    yield* functionsIn(inner, [...path, key]);
  }
}

function checkStyles(file, functions) {
  css.walk(
    css.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }),
    function visit(node) {
      const where = `${file}:${node.loc?.start.line}`;
      const { type, name } = node;
      const twin = `-webkit-${(this.declaration ?? node).property}`;
      if (this.block?.children.some(({ property }) => property === twin)) return;
      if (type === "Declaration") check(where, "css", "properties", node.property);
      else if (type === "Atrule") check(where, "css", "at-rules", name);
      else if (type === "Feature") check(where, "css", "at-rules", "media", name);
      else if (type === "FeatureRange") check(where, "css", "at-rules", "media", "range_syntax");
      else if (type === "NestingSelector") check(where, "css", "selectors", "nesting");
      else if (type.startsWith("Pseudo")) check(where, "css", "selectors", name);
      else if (type === "Function" && functions.has(name)) check(where, ...functions.get(name));
      else if (type === "Identifier" && this.declaration)
        check(where, "css", "properties", this.declaration.property, name);
      else if (type === "Dimension") {
        const family = { d: "dynamic", s: "small", l: "large" }[/^([dsl])v/.exec(node.unit)?.[1]];
        const unit = family ? `viewport_percentage_units_${family}` : node.unit;
        check(where, "css", "types", "length", unit);
      }
    },
  );
}

checkScripts();
const styles = join("src", "wartable", "web", "css");
const byDepth = [...functionsIn(data.css.types, ["css", "types"])];
const functions = new Map(byDepth.sort(([, a], [, b]) => b.length - a.length));
for (const name of readdirSync(styles)) checkStyles(join(styles, name), functions);
for (const fault of faults) console.error(fault);
process.exit(faults.size ? 1 : 0);
