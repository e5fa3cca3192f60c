const PAGE_BYTES = 65536;
const ALIGNMENT = 8;

/**
 * A stack for arguments. The library exports no `malloc`, but its allocator keeps to the pages that
 * it grew itself, so those that are grown here are ours.
 */
export class Scratch {
  private start = 0;
  private end = 0;
  /** The next free address. */
  top = 0;

  constructor(private readonly memory: WebAssembly.Memory) {}

  /** The address of so many zeroed bytes. */
  take(bytes: number): number {
    const size = Math.ceil(Math.max(bytes, 1) / ALIGNMENT) * ALIGNMENT;
    if (this.top + size > this.end) {
      const pages = Math.ceil((2 * (this.end - this.start + size)) / PAGE_BYTES);
      this.start = this.top = this.memory.grow(pages) * PAGE_BYTES;
      this.end = this.start + pages * PAGE_BYTES;
    }
    new Uint8Array(this.memory.buffer, this.top, size).fill(0);
    this.top += size;
    return this.top - size;
  }

  /** Gives back all that was taken since `top` had this value. */
  rewind(top: number): void {
    this.top = Math.max(top, this.start);
  }
}
