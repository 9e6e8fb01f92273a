/** The items of two lists in pairs, as far as the shorter goes. */
export function zip<A, B>(first: readonly A[], second: readonly B[]): [A, B][] {
  const others = second.values();
  return first.flatMap((item): [A, B][] => {
    const other = others.next();
    return other.done ? [] : [[item, other.value]];
  });
}
