/** The members of a query such as `attributes.food=`, by the name after the prefix. */
export function prefixed<Value>(query: object, prefix: string): [name: string, value: Value][] {
  return Object.entries(query)
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, value]) => [name.slice(prefix.length), value]);
}
