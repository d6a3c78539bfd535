// Builds elements and redraws them. A string is always added as text, so names can never become markup.

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {{ [at: number]: Child, length: number, flat: unknown }} Children An array of them. */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */
/** @template Name @typedef {Name extends `${infer Tag}.${string}` ? Tag : Name} TagOf */

/** Kept beside the elements, so that a redraw can swap them. */
const listeners = /** @type {WeakMap<Node, [string, Listener][]>} */ (new WeakMap());
/** The details that were last drawn open, whatever the user has done with them since. */
const drawnOpen = new WeakSet();
/** The field whose text is still being typed. @type {Element | undefined} */
let typing;
let isRedrawing = false;

/**
 * As in `html("a.button.small", { href }, "Back")`. The attributes may be left out.
 * @template {string} Name
 * @param {Name} name A tag, and any classes.
 * @param {(Attributes | Child)[]} parts
 * @returns {HTMLElementTagNameMap[TagOf<Name> & keyof HTMLElementTagNameMap]}
 */
export const html = (name, ...parts) => build("http://www.w3.org/1999/xhtml", name, parts);

/** @type {(name: string, ...parts: (Attributes | Child)[]) => SVGElement} */
export const svg = (name, ...parts) => build("http://www.w3.org/2000/svg", name, parts);

/** @type {(namespace: string, name: string, parts: any[]) => any} */
function build(namespace, name, parts) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElementNS(namespace, tag);
  if (classes.length) element.classList.add(...classes);
  if (tag === "input" || tag === "textarea") {
    for (const type of ["input", "change", "blur"]) element.addEventListener(type, noteTyping);
  }
  if (parts[0]?.constructor === Object) set(element, parts.shift());
  return parts.length ? fill(element, parts) : element;
}

/** @param {Event} event */
function noteTyping({ type, target }) {
  typing = type === "input" ? /** @type {Element} */ (target) : undefined;
}

/**
 * A function, as in `onclick`, becomes a listener. `key` tells a redraw which element this is.
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [given, value] of Object.entries(attributes)) {
    const name = given === "key" ? "data-key" : given;
    if (typeof value === "function") {
      listen(element, [...(listeners.get(element) ?? []), [name.slice(2), value]]);
    } else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (attributes.open) drawnOpen.add(element);
  if ("value" in attributes && element instanceof HTMLTextAreaElement)
    element.value = String(attributes.value);
  return element;
}

/** @param {Element} element @param {[string, Listener][]} all */
function listen(element, all) {
  listeners.set(element, all);
  for (const [type] of all) element.addEventListener(type, dispatch);
}

/** A field that is taken out of the page sends events, which must wait for the redraw to end. */
function dispatch(/** @type {Event} */ event) {
  for (const [type, listener] of listeners.get(/** @type {Node} */ (event.currentTarget)) ?? []) {
    if (type !== event.type) continue;
    if (isRedrawing) queueMicrotask(() => listener(event));
    else listener(event);
  }
}

/** @type {(children: any[]) => Node[]} */
const nodesOf = (children) =>
  children
    .flat(Infinity)
    .filter(Boolean)
    .map((child) => (child instanceof Node ? child : new Text(child)));

/**
 * Replaces an element's children.
 * @template {Element} Target
 * @param {Target} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
  return element;
}

/**
 * Makes an element's children look like these, changing only what differs. So the focus, the text
 * being typed, scrolling and open details all stay. The new elements may be thrown away: a listener
 * must find its element in its event, and none of them may be one that is kept for later.
 * @template {Element} Target
 * @param {Target} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  isRedrawing = true;
  try {
    morphChildren(element, nodesOf(children));
  } finally {
    isRedrawing = false;
  }
  // An element that is moved among its siblings loses the focus.
  if (focused instanceof HTMLElement && document.activeElement !== focused)
    focused.focus({ preventScroll: true });
  return element;
}

/** Nodes with one identity are paired in order. A button never turns into another under a click. */
function identityOf(/** @type {Node} */ node) {
  if (!(node instanceof Element)) return node.nodeName;
  const label =
    node.localName === "button" && (node.getAttribute("aria-label") ?? node.textContent);
  const key = node.getAttribute("data-key") ?? `${node.classList[0]} ${label}`;
  return `${node.localName} ${node.getAttribute("type")} ${key}`;
}

/** A dialog that has been opened over the parent stays. @param {Element} parent @param {Node[]} wanted */
function morphChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const unpaired = new Map();
  for (const node of parent.childNodes) {
    const identity = identityOf(node);
    if (node.nodeName === "DIALOG") continue;
    if (!unpaired.get(identity)?.push(node)) unpaired.set(identity, [node]);
  }
  const twins = wanted.map((node) => unpaired.get(identityOf(node))?.shift());
  for (const node of [...unpaired.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const [at, fresh] of wanted.entries()) {
    const twin = twins[at];
    if (twin === next) next = twin.nextSibling;
    else parent.insertBefore(twin ?? fresh, next);
    if (twin instanceof Element) morph(twin, fresh);
    else if (twin && twin.nodeValue !== fresh.nodeValue) twin.nodeValue = fresh.nodeValue;
  }
}

/** @param {any} old @param {any} fresh Two elements with one tag. */
function morph(old, fresh) {
  const { value, checked, selectedIndex } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (
      wanted === old.getAttribute(name) ||
      name === "open" ||
      (name === "value" && old === typing)
    )
      continue;
    // The page's security policy forbids writing this one as an attribute.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  listen(old, listeners.get(fresh) ?? []);
  // A drawing may open details, but only the user closes them.
  if (!drawnOpen.has(fresh)) drawnOpen.delete(old);
  else if (!drawnOpen.has(old)) set(old, { open: true });
  morphChildren(old, [...fresh.childNodes]);
  if (old.checked !== checked) old.checked = checked;
  if (old.selectedIndex !== selectedIndex) old.selectedIndex = selectedIndex;
  if (fresh.hasAttribute("value") && old !== typing && old.value !== value) old.value = value;
}

/**
 * Wraps work that is too costly to repeat, such as a request or a landscape, so that it runs only
 * when its arguments differ from the last ones.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} work
 * @returns {(...values: Arguments) => void}
 */
export function whenChanged(work) {
  let last = "";
  return (...values) => {
    const before = last;
    last = JSON.stringify(values);
    if (last !== before) work(...values);
  };
}

/** The class that gives an element a side's colours. @param {number | undefined} side */
export function sideClass(side) {
  return side === undefined || side < 0 ? "side-none" : `side-${side % 4}`;
}

/** Whether a key is meant for a field, and so is no shortcut. @param {KeyboardEvent} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=range])");
