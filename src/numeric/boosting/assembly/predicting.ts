// Scores 32 rows at a time, with no branch that depends on one row.
//
// Leaves are numbered from left to right, and each row holds the leftmost leaf that it can still reach. When splits are
// visited parent first and left before right, a row is at a split exactly when it holds that split's leftmost leaf.
// Going right then moves it past all the leaves of the left child.

import { PREDICTED_ROWS, SPLIT_BYTES } from '../sizes';

/** Testing whether any row is in a subtree costs a mispredicted branch, so only subtrees this large are tested. */
const WORTH_SKIPPING: usize = 20;

@unmanaged
class Split {
  input: u32;
  threshold: f32;
  leftmostLeaf: u16;
  leftLeaves: u16;
  subtreeSplits: u32;
}

function advance(leaves: v128, inputs: usize, threshold: v128, leftmost: v128, leftLeaves: v128): v128 {
  const right = i16x8.narrow_i32x4_s(
    f32x4.gt(v128.load(inputs), threshold),
    f32x4.gt(v128.load(inputs, 16), threshold),
  );
  return i16x8.add(leaves, v128.and(v128.and(right, leftLeaves), i16x8.eq(leaves, leftmost)));
}

/** `trees` holds, for each tree: its number of splits in 8 bytes, the splits, and the leaves' values. */
export function addTrees(trees: usize, end: usize, inputs: usize, rows: usize, reached: usize, scores: usize): void {
  let at = trees;
  while (at < end) {
    const splits = load<u32>(at) as usize;
    const values = at + 8 + splits * SPLIT_BYTES;
    findLeaves(at + 8, values, inputs, reached);
    for (let row: usize = 0; row < rows; row++) {
      const leaf = load<u16>(reached + row * 2) as usize;
      store<f64>(scores + row * 8, load<f64>(scores + row * 8) + load<f64>(values + leaf * 8));
    }
    at = values + (splits + 1) * 8;
  }
}

function findLeaves(splits: usize, end: usize, inputs: usize, reached: usize): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let at = splits;
  while (at < end) {
    const split = changetype<Split>(at);
    const leftmost = v128.load16_splat(at, offsetof<Split>('leftmostLeaf'));
    if (split.subtreeSplits >= WORTH_SKIPPING) {
      const inFirstHalf = v128.or(i16x8.eq(a, leftmost), i16x8.eq(b, leftmost));
      if (!v128.any_true(v128.or(inFirstHalf, v128.or(i16x8.eq(c, leftmost), i16x8.eq(d, leftmost))))) {
        at += split.subtreeSplits * SPLIT_BYTES;
        continue;
      }
    }
    const input = inputs + split.input * PREDICTED_ROWS * 4;
    const threshold = v128.load32_splat(at, offsetof<Split>('threshold'));
    const leftLeaves = v128.load16_splat(at, offsetof<Split>('leftLeaves'));
    a = inline.always(advance(a, input, threshold, leftmost, leftLeaves));
    b = inline.always(advance(b, input + 32, threshold, leftmost, leftLeaves));
    c = inline.always(advance(c, input + 64, threshold, leftmost, leftLeaves));
    d = inline.always(advance(d, input + 96, threshold, leftmost, leftLeaves));
    at += SPLIT_BYTES;
  }
  v128.store(reached, a);
  v128.store(reached, b, 16);
  v128.store(reached, c, 32);
  v128.store(reached, d, 48);
}
