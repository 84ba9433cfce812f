// Elements are built here, never from HTML, so users' names can only ever be text.

const byId = (id) => document.getElementById(id);

/** `element("p.quiet", {title: "x"}, "text", child)`. Children that are null or false are left out. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

/** Changes only what differs, so that a refresh breaks no click, focus or scrolling. */
function fill(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((next, index) => {
    const old = parent.childNodes[index];
    if (!old) {
      parent.append(next);
    } else if (old.isEqualNode(next)) {
      return;
    } else if (old instanceof Text || old.nodeName !== next.nodeName) {
      old.replaceWith(next);
    } else {
      for (const name of old.getAttributeNames()) {
        if (!next.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) old.setAttribute(name, value);
      fill(old, [...next.childNodes]);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/** Calls `handle` with the data attributes of whichever button in `parent` is pressed. */
function onButton(parent, handle) {
  parent.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) handle(button.dataset);
  });
}

const badge = (text, tone = "plain") => element(`span.badge.${tone}`, {}, text);
const dot = (colour) => element("i.dot", { style: `background: ${colour}` });
const line = (...children) => element("span.line", {}, children);
const nameText = (text) => element("span.name", { title: text }, text);
const figureText = (text) => element("span.figure", {}, text);
const aboutText = (...parts) => element("span.about", {}, present(parts).join(" · "));

const labelledFigure = (label, value) =>
  element("div", {}, element("dt", {}, label), element("dd", {}, value));

function meter(alive, target) {
  const width = target > 0 ? Math.min(100, Math.round((100 * alive) / target)) : 0;
  return element("span.meter", {}, element("i", { style: `width: ${width}%` }));
}

/** While the pointer is on a list, its rows keep their places, so that a click hits the one that was meant. */
function inHeldOrder(list, items, keyOfItem, keyOfRowData) {
  if (!list.matches(":hover")) return items;
  const places = new Map([...list.children].map((row, index) => [keyOfRowData(row.dataset), index]));
  const placeOf = (item) => places.get(keyOfItem(item)) ?? list.children.length;
  return items.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Rows for the first `most` items, and a word on the rest. */
function someRows(items, toRow, whenEmpty, most = 200) {
  if (items.length === 0) return [element("p", {}, whenEmpty)];
  const rest = items.length - most;
  return [...items.slice(0, most).map(toRow), rest > 0 && element("p", {}, `and ${grouped(rest)} more`)];
}
