// The worker's entry point. It is sent the compiled library, and then one job at a time.

import { attempt, Library, Refused } from "../library/library";
import { createJobs, type Jobs } from "./jobs";

export interface Request {
  name: keyof Jobs;
  given: unknown[];
}

export type Outcome<T> = { value: T } | { failure: string };

export interface Reply {
  outcome: Outcome<unknown>;
  /** Whether this worker should be replaced. */
  isSpent: boolean;
}

/** WebAssembly never gives memory back, so a worker that has taken this much is replaced. */
const MOST_KEPT_BYTES = 512 << 20;

function work(library: Library, jobs: Jobs, { name, given }: Request): Reply {
  try {
    const value = attempt(() => (jobs[name] as (...given: unknown[]) => unknown)(...given));
    return {
      outcome: value instanceof Refused ? { failure: value.message } : { value },
      isSpent: library.memory.buffer.byteLength > MOST_KEPT_BYTES,
    };
  } catch (error) {
    // On this target a panic traps, and leaves the library's heap in no known state.
    return { outcome: { failure: `the library stopped: ${String(error)}` }, isSpent: true };
  }
}

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const library = new Library(new WebAssembly.Instance(module));
  const jobs = createJobs(library);
  onmessage = ({ data }: MessageEvent<Request>) => postMessage(work(library, jobs, data));
};
