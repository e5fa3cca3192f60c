import libraryUrl from "../generated/seeded_maze.wasm?url";
import type { Jobs } from "./worker/jobs";
import type { Outcome, Reply, Request } from "./worker/main";

/** How long a job may keep a newer one waiting, before its worker is replaced. */
const PATIENCE_MS = 400;

interface Ticket {
  request: Request;
  settle: (outcome?: Outcome<unknown>) => void;
}

/** Not `compileStreaming`, which needs a server that knows the file's type. */
const compiled = fetch(libraryUrl).then(async (file) =>
  WebAssembly.compile(await file.arrayBuffer()),
);

/** Runs jobs in a worker, of which only the latest matters. A worker that dies or lingers is replaced. */
export class Runner {
  private worker?: Worker;
  private running?: Ticket & { since: number };
  private waiting?: Ticket;
  private deadline?: number;

  /** Gives nothing if a newer job takes this one's place. */
  async run<Name extends keyof Jobs>(
    name: Name,
    ...given: Parameters<Jobs[Name]>
  ): Promise<Outcome<ReturnType<Jobs[Name]>> | undefined> {
    const module = await compiled.catch(String);
    if (typeof module === "string") return { failure: `the library did not load: ${module}` };
    return new Promise((resolve) => {
      this.waiting?.settle();
      this.waiting = { request: { name, given }, settle: resolve as Ticket["settle"] };
      this.advance(module);
    });
  }

  /** Abandons every job. */
  stop(): void {
    this.waiting?.settle();
    this.waiting = undefined;
    if (this.running) this.finish(undefined, true);
  }

  private advance(module: WebAssembly.Module): void {
    clearTimeout(this.deadline);
    if (!this.waiting) return;
    if (this.running) {
      const left = this.running.since + PATIENCE_MS - performance.now();
      if (left > 0) {
        this.deadline = window.setTimeout(() => this.advance(module), left);
        return;
      }
      this.finish(undefined, true);
    }
    this.running = { ...this.waiting, since: performance.now() };
    this.waiting = undefined;
    this.worker ??= this.hire(module);
    this.worker.postMessage(this.running.request);
  }

  private hire(module: WebAssembly.Module): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    const receive = ({ outcome, isSpent }: Reply) => {
      if (worker !== this.worker) return;
      this.finish(outcome, isSpent);
      this.advance(module);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    worker.onerror = () => receive({ outcome: { failure: "the worker stopped" }, isSpent: true });
    worker.postMessage(module);
    return worker;
  }

  private finish(outcome: Outcome<unknown> | undefined, isSpent: boolean): void {
    this.running?.settle(outcome);
    this.running = undefined;
    if (isSpent) {
      this.worker?.terminate();
      this.worker = undefined;
    }
  }
}
