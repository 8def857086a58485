// @ts-check
// Builds and updates elements. Text enters the page through these alone, and never as markup.

/** @typedef {Node | string | false | undefined} Child */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} name of a colour in the style sheet */
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @param {Child[]} children @returns {Node[]} */
const asNodes = (children) =>
  children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));

/**
 * @param {string} tag with any classes after dots
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  made.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) setAttribute(made, key, value);
  made.append(...asNodes(children));
  return made;
}

/** @param {string} tag @param {Child[]} children */
const plain = (tag, ...children) => element(tag, {}, ...children);

/** @param {string} kind a verdict, or a kind of event */
const mark = (kind) => plain(`span.mark.${kind}`);

/** The page's policy allows a style only through the object model.
 * @param {HTMLElement} target @param {string} key @param {string} value */
function setAttribute(target, key, value) {
  if (key === "style") target.style.cssText = value;
  else target.setAttribute(key, value);
}

/**
 * Makes the parent hold these children, and keeps the old ones that match by `data-key` or by
 * place, so that focus, scrolling and a click under way survive an update.
 * @param {Element} parent @param {Child[]} children
 */
function fill(parent, children) {
  /** @param {Node} node */
  const keyOf = (node) => (node instanceof HTMLElement ? node.dataset.key : undefined);
  const keyed = new Map([...parent.children].map((child) => [keyOf(child), child]));
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const child of asNodes(children)) {
    /** @type {Node | null | undefined} */
    const old = keyOf(child) ? keyed.get(keyOf(child)) : next;
    const kept = old && old.nodeName === child.nodeName && keyOf(old) === keyOf(child);
    if (kept) update(old, child);
    if (kept && old === next) next = old.nextSibling;
    else parent.insertBefore(kept ? old : child, next);
  }
  while (next) {
    /** @type {Node} */
    const spare = next;
    next = spare.nextSibling;
    parent.removeChild(spare);
  }
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const key of old.getAttributeNames())
      if (!fresh.hasAttribute(key)) old.removeAttribute(key);
    for (const { name, value } of fresh.attributes) setAttribute(old, name, value);
    fill(old, [...fresh.childNodes]);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
}
