import { SMZ_OK, SmzError, type Functions } from "../../generated/seeded_maze";
import { array, uint32_t, type CType } from "./c-types";
import { Scratch } from "./scratch";

export type Pointer = number;
export const NULL: Pointer = 0;

/** What a call that fails throws, with the library's own message. */
export class Refused extends Error {}

type Fallible<Arguments extends unknown[]> = (...all: [...Arguments, error: Pointer]) => number;
type Producing<Arguments extends unknown[]> = Fallible<[...Arguments, out: Pointer]>;
type Lending<Arguments extends unknown[]> = (...all: [...Arguments, count: Pointer]) => Pointer;

/** The C library, and the conventions of its header: statuses, handles, lent arrays and options. */
export class Library {
  readonly c: Functions;
  readonly memory: WebAssembly.Memory;
  private readonly scratch: Scratch;
  private readonly frees: (() => void)[] = [];

  constructor({ exports }: WebAssembly.Instance) {
    this.c = exports as unknown as Functions;
    this.memory = exports.memory as WebAssembly.Memory;
    this.scratch = new Scratch(this.memory);
  }

  /** Begins a scope. The result ends it, and frees its handles and arguments. */
  beginScope(): () => void {
    const [handles, top] = [this.frees.length, this.scratch.top];
    return () => {
      for (const free of this.frees.splice(handles)) free();
      this.scratch.rewind(top);
    };
  }

  scoped<T>(work: () => T): T {
    const endScope = this.beginScope();
    try {
      return work();
    } finally {
      endScope();
    }
  }

  /** Copies a value in. */
  pointerTo<T>(type: CType<T>, value: T): Pointer {
    const pointer = this.scratch.take(type.size);
    type.write(new DataView(this.memory.buffer), pointer, value);
    return pointer;
  }

  /** Copies a list in. */
  list<T>(type: CType<T>, values: T[]): [Pointer, count: number] {
    return [this.pointerTo(array(type, values.length), values), values.length];
  }

  /** Copies a string in. */
  text(text: string): [Pointer, length: number] {
    const bytes = new TextEncoder().encode(text);
    const pointer = this.scratch.take(bytes.length);
    new Uint8Array(this.memory.buffer).set(bytes, pointer);
    return [pointer, bytes.length];
  }

  /** An option struct: the defaults that `init` gives, with some changes. */
  options<T>(
    type: CType<T>,
    init: (options: Pointer, size: number) => void,
    changes: Partial<T>,
  ): Pointer {
    const defaults = this.written(type, (out) => init(out, type.size));
    return this.pointerTo(type, { ...defaults, ...changes });
  }

  /** What `write` leaves at the address that it is given. */
  written<T>(type: CType<T>, write: (out: Pointer) => void): T {
    const out = this.scratch.take(type.size);
    write(out);
    return this.read(type, out);
  }

  /** Calls a function that ends in `error`. */
  call<A extends unknown[]>(fallible: Fallible<A>, ...given: NoInfer<A>): void {
    const error = this.scratch.take(SmzError.size);
    if (fallible(...given, error) !== SMZ_OK) {
      const { message } = this.read(SmzError, error);
      const bytes = Uint8Array.from(message.slice(0, message.indexOf(0)));
      throw new Refused(new TextDecoder().decode(bytes));
    }
  }

  /** Calls one that ends in `out, error`, and returns what it wrote. */
  get<T, A extends unknown[]>(type: CType<T>, produce: Producing<A>, ...given: NoInfer<A>): T {
    return this.written(type, (out) => this.call<[]>((error) => produce(...given, out, error)));
  }

  /** The same for a handle, which lives until the scope ends. */
  create<A extends unknown[]>(
    free: (handle: Pointer) => void,
    produce: Producing<A>,
    ...given: NoInfer<A>
  ): Pointer {
    const handle = this.get<Pointer, A>(uint32_t, produce, ...given);
    this.frees.push(() => free(handle));
    return handle;
  }

  /** The same for an `SmzBytes`, which is copied out. */
  bytes<A extends unknown[]>(produce: Producing<A>, ...given: NoInfer<A>): Uint8Array<ArrayBuffer> {
    const bytes = this.create<A>(this.c.smz_bytes_free, produce, ...given);
    const [pointer, length] = this.lent(this.c.smz_bytes_data, bytes);
    return new Uint8Array(this.memory.buffer.slice(pointer, pointer + length));
  }

  /** The place and the length of an array that a handle lends. */
  lent<A extends unknown[]>(lend: Lending<A>, ...given: NoInfer<A>): [Pointer, count: number] {
    const count = this.scratch.take(uint32_t.size);
    // WebAssembly returns addresses past 2 GiB as negative numbers.
    return [lend(...given, count) >>> 0, this.read(uint32_t, count)];
  }

  /** Copies such an array out. */
  items<T, A extends unknown[]>(type: CType<T>, lend: Lending<A>, ...given: NoInfer<A>): T[] {
    const [pointer, count] = this.lent<A>(lend, ...given);
    return this.read(array(type, count), pointer);
  }

  private read<T>(type: CType<T>, pointer: Pointer): T {
    return type.read(new DataView(this.memory.buffer), pointer);
  }
}

/** What `work` returns, or the refusal that it throws. A trap is thrown on. */
export function attempt<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}
