export type Child = Node | string | false | undefined;

/** Makes an element. A string is always a text node: nothing in the booth parses markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "attributes">> & { attributes?: Record<string, string> },
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const { attributes = {}, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest) as HTMLElementTagNameMap[Tag];
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

let ids = 0;

export function freshId(): string {
  return `n${++ids}`;
}
