import { KERNELS } from './kernels.generated.ts';
import { CACHE_LINE } from './sizes.ts';

export interface Memory {
  readonly buffer: ArrayBufferLike;
  grow(pages: number): number;
}

// TypeScript keeps these declarations in its DOM library, which a server does not load.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => Memory;
};

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_536;

const modules = new Map<string, object>();

/** `layout` gives the constants that the kernels import from assembly/growing/layout.ts. */
export function instantiate<Kernels>(name: string, memory: Memory, layout: object = {}): Kernels {
  if (!modules.has(name)) {
    const binary = (KERNELS as Record<string, string>)[name];
    if (!binary) throw new Error(`The kernel ${name} is not built. Run: npm run build`);
    modules.set(name, new WebAssembly.Module(Buffer.from(binary, 'base64')));
  }
  return new WebAssembly.Instance(modules.get(name)!, { env: { memory }, layout }).exports as Kernels;
}

export function createMemory(bytes: number, shared = false): Memory {
  return new WebAssembly.Memory({ initial: pagesFor(bytes), maximum: MAX_PAGES, shared });
}

export function growMemory(memory: Memory, bytes: number): void {
  const lacking = pagesFor(bytes) - memory.buffer.byteLength / PAGE_BYTES;
  if (lacking > 0) memory.grow(lacking);
}

function pagesFor(bytes: number): number {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  if (pages < MAX_PAGES) return pages;
  throw new RangeError(
    `This job needs ${(bytes / 2 ** 30).toFixed(1)} GiB of working memory, and WebAssembly allows 4 GiB. ` +
      'Use fewer rows, columns, leaves or bins.',
  );
}

/** Hands out addresses before the memory exists, so that its size is known, and checked, in advance. */
export class MemoryPlan {
  bytes = CACHE_LINE;

  /** A spare cache line follows each block, because vector loops run a little past the end. */
  reserve(bytes: number): number {
    const address = this.bytes;
    this.bytes += wholeCacheLines(bytes) + CACHE_LINE;
    return address;
  }
}

export const wholeCacheLines = (bytes: number) => Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
