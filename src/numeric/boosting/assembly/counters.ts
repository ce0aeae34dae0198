/** Adds 1 to a u32, and returns what it was. */
export function increment(address: usize): u32 {
  const before = load<u32>(address);
  store<u32>(address, before + 1);
  return before;
}
