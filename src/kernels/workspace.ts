import { BINARY } from './generated/binary.js';
import type * as signatures from './generated/signatures.js';

/** The functions of `assembly/`. A pointer is the `byteOffset` of an array from the same workspace. */
export type Kernels = Omit<typeof signatures, 'memory'>;

const PAGE = 65536;
const MOST_PAGES = 65536;
/** Kernels work in whole vectors, so they may touch a few bytes past an array. This much is left after each. */
const SLACK = 64;
const compiled = new WebAssembly.Module(Uint8Array.fromBase64(BINARY));

/**
 * An instance of the kernels and the memory that they work in. The memory never grows, so arrays taken from it stay
 * valid. Capacity that is never taken costs nothing.
 */
export class Workspace {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used: number;

  constructor(capacity: number = 32 << 20) {
    const pages = Math.min(Math.ceil(capacity / PAGE) + 2, MOST_PAGES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
    this.buffer = memory.buffer;
    this.used = this.kernels.firstFreeByte();
  }

  /** The bytes that can still be taken. */
  get free(): number {
    return this.buffer.byteLength - this.used;
  }

  /** A new array of zeros, such as `take(Float32Array, 100)`. */
  take<T extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, offset: number, length: number) => T,
    length: number,
  ): T {
    const array = new Type(this.buffer, Math.ceil(this.used / SLACK) * SLACK, length);
    this.used = array.byteOffset + array.byteLength + SLACK;
    new Uint8Array(this.buffer, array.byteOffset, array.byteLength).fill(0);
    return array;
  }

  /** Where the arrays taken so far end. */
  get end(): number {
    return this.used;
  }

  /** Frees every array, or those after an earlier `end`. */
  clear(from: number = this.kernels.firstFreeByte()): this {
    this.used = from;
    return this;
  }

  /** Runs `work`, then frees every array that it took. */
  borrow<T>(work: () => T): T {
    const { used } = this;
    try {
      return work();
    } finally {
      this.used = used;
    }
  }
}
