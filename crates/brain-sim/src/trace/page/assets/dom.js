// Building and updating elements. Text from a trace only ever becomes a text node or an attribute's value.

const byId = (id) => document.getElementById(id);

/** `make("li", { class: "row" }, "text", child)`. A `style` is an object, and an `onclick` a function. */
function make(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

function makeSvg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function furnish(element, { style = {}, onclick, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  if (onclick) element.addEventListener("click", onclick);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

const shownItems = new WeakMap();

/** Shows one child for each item. Those whose items are as before are left alone, and keep focus and selection. */
function showList(parent, items, build) {
  const keys = items.map((item) => JSON.stringify(item));
  const wanted = new Set(keys);
  for (const child of [...parent.children]) if (!wanted.has(shownItems.get(child))) child.remove();
  keys.forEach((key, index) => {
    const next = parent.children[index];
    if (next && shownItems.get(next) === key) return;
    shownItems.set(parent.insertBefore(build(items[index]), next ?? null), key);
  });
  while (parent.children.length > keys.length) parent.lastChild.remove();
}

function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const percent = (share) => `${(share * 100).toFixed(3)}%`;

/** The value of a key in a map, which `create` makes if there is none. */
function obtain(map, key, create) {
  if (!map.has(key)) map.set(key, create());
  return map.get(key);
}
