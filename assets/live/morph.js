// Changes the elements that are there in place of making new ones, so that the focus, the scrolling and a screen reader keep their place.

/** @param {Node} node @param {Node} wanted @param {boolean} mayType */
function update(node, wanted, mayType) {
  if (!(node instanceof Element && wanted instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name) && name !== "tabindex") node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (node instanceof HTMLInputElement && node.dataset.field && mayType) {
    const text = node.getAttribute("value") ?? "";
    if (node.value !== text) node.value = text;
  }
  fill(node, [...wanted.childNodes], mayType);
}

/** @param {Element} parent @param {ChildNode[]} wanted @param {boolean} mayType */
function fill(parent, wanted, mayType) {
  wanted.forEach((child, index) => {
    const present = parent.childNodes[index];
    if (!present) parent.append(child);
    else if (present.nodeName !== child.nodeName) present.replaceWith(child);
    else update(present, child, mayType);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {Element} parent @param {string} markup From the teacher's program, which has escaped all text in it.
 * @param {boolean} [mayType] Whether a field may be given other text. Not while some of it is still on its way.
 */
export function morph(parent, markup, mayType = false) {
  const range = document.createRange();
  range.selectNodeContents(parent);
  fill(parent, [...range.createContextualFragment(markup).childNodes], mayType);
}
