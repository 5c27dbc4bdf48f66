// Building elements. Text only ever becomes a text node, so nothing that a user wrote can become markup.

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodesOf(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodesOf(child) : child ? [child] : []));
}

function dress<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, action: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", action);
  return element;
}

/** Sets a style through the DOM, since the page's security policy allows no style attribute. */
export function styled<Made extends HTMLElement>(element: Made, property: string, value: string): Made {
  element.style.setProperty(property, value);
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Replaces the content. The focus stays with the element that has the same data-key, or else with the area. */
export function fill(area: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && focused !== area && area.contains(focused);
  area.replaceChildren(...nodesOf(children));
  if (!hadFocus) return;
  const twin = area.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
  if (!twin) area.tabIndex = -1;
  (twin ?? area).focus({ preventScroll: true });
}

export function counted(count: number, noun: string): string {
  return `${count === 0 ? "no" : count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A long name may then wrap where its parts meet, and never within a word. */
export function breakable(name: string): Child[] {
  return name.split(/(?<=::|\w[/(])/).map((part, index) => [index > 0 && h("wbr"), part]);
}

/** Scrolls `area`, and not the page, as little as shows `element`. The top of a tall element wins. */
export function revealIn(area: Element, element: Element | null): void {
  if (!element) return;
  const [outer, inner, margin] = [area.getBoundingClientRect(), element.getBoundingClientRect(), 4];
  area.scrollTop += Math.min(inner.top - outer.top - margin, Math.max(0, inner.bottom - outer.bottom + margin));
}
