// Describing a piece of the page, and bringing the page in line with a description.
//
// Elements are changed in place, so that focus, a selection and a press that is under way all survive. Text is only
// ever set as text.

/**
 * @typedef {object} Description
 * @property {string} tag
 * @property {Record<string, any>} props Attributes, `on…` listeners, `value`, `style` variables, and a `key`.
 * @property {Child[]} children
 */

/** @typedef {Description | Node | string | false | null | undefined} Child A false one keeps its place, empty. */
/** @typedef {Child | Child[]} Children */

/** @typedef {{ child: Description | Node | string, node: Node }} Rendered */

/**
 * What each element was last given. The page itself is not read back, since a browser's translator rewrites it.
 * @type {WeakMap<Element, Map<unknown, Rendered>>}
 */
const contents = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `p.muted.small`.
 * @param {Record<string, any>} props
 * @param {Children[]} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children: children.flat() };
}

/**
 * A child with a `key` keeps its element wherever it moves. The others are matched by their order among themselves.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  const before = contents.get(parent);
  /** @type {Map<unknown, Rendered>} */
  const after = new Map();
  let unkeyed = 0;
  for (const child of children) {
    const key = keyOf(child);
    const identity = key === undefined || after.has(key) ? unkeyed++ : key;
    if (child) after.set(identity, { child, node: nodeFor(child, before?.get(identity)) });
  }
  contents.set(parent, after);
  const [old, wanted] = [before, after].map((rendered) => Array.from(rendered?.values() ?? [], ({ node }) => node));
  if (!before || old.length !== wanted.length || wanted.some((node, index) => node !== old[index])) {
    arrange(parent, wanted);
  }
}

/** @type {(child: Child) => Node | string | undefined} Never a number, which is what the unkeyed have. */
function keyOf(child) {
  if (child instanceof Node) return child;
  return child && typeof child === "object" && child.props.key !== undefined ? String(child.props.key) : undefined;
}

/** @type {(child: Description | Node | string, before: Rendered | undefined) => Node} */
function nodeFor(child, before) {
  if (child instanceof Node) return child;
  if (typeof child === "string") {
    if (before?.child === child) return before.node;
    // A translator may have put something of its own in the text's place.
    if (!(before?.node instanceof Text && before.node.parentNode)) return new Text(child);
    before.node.data = child;
    return before.node;
  }
  const old = /** @type {Partial<Description> | undefined} */ (before?.child);
  const isSame = old?.tag === child.tag;
  const element = /** @type {HTMLElement} */ (isSame ? before?.node : create(child.tag));
  // A list's value is one of its children, so they come first.
  render(element, child.children);
  setProps(element, (isSame && old.props) || {}, child.props);
  return element;
}

/**
 * Moves as few nodes as it easily can, since a node that moves loses its focus and any press that is under way.
 * @type {(parent: Element, nodes: Node[]) => void}
 */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) {
    if (!wanted.has(node)) node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) {
      next = next.nextSibling;
      continue;
    }
    const isNew = !node.parentNode;
    parent.insertBefore(node, next);
    if (isNew && node instanceof HTMLElement) focusFirst(node);
  }
}

/** @param {string} tag */
function create(tag) {
  const isDrawing = ["svg", "path", "rect", "circle"].includes(tag);
  return isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/** @type {(element: HTMLElement, before: Record<string, any>, props: Record<string, any>) => void} */
function setProps(element, before, props) {
  for (const name in before) if (!(name in props)) setProp(element, name, undefined, before[name]);
  // The player may have changed a value since it was described.
  for (const name in props)
    if (props[name] !== before[name] || name === "value") setProp(element, name, props[name], before[name]);
}

/** @type {(element: HTMLElement, name: string, value: any, before: any) => void} */
function setProp(element, name, value, before) {
  if (name === "value") {
    // What is being typed is not overwritten.
    const isTyping = element === document.activeElement && element.matches("input:not([type=range])");
    if (!isTyping && Reflect.get(element, name) !== String(value)) Reflect.set(element, name, value);
  } else if (name === "style") {
    for (const variable in value)
      if (value[variable] !== before?.[variable]) element.style.setProperty(variable, value[variable]);
  } else if (name.startsWith("on")) {
    Reflect.set(element, name, value);
  } else if (name !== "key") {
    const isAbsent = value === undefined || value === null || (value === false && !name.startsWith("aria-"));
    if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/**
 * Browsers honour `autofocus` only once a page.
 * @param {HTMLElement} added
 */
function focusFirst(added) {
  const wanted = added.isConnected && added.querySelector("[autofocus]");
  if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
  if (wanted instanceof HTMLInputElement) wanted.select();
}

/**
 * Calls `draw` for every frame that the browser shows, with the seconds since the last.
 * @param {(seconds: number) => boolean} draw Returns whether to go on.
 */
export function everyFrame(draw, last = performance.now()) {
  requestAnimationFrame((now) => draw(Math.max(0, now - last) / 1000) && everyFrame(draw, now));
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
