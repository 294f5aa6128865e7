/** The page's side of the Python worker: starts it, keeps it alive, and runs operations on it. */
import { signal } from "@preact/signals";
import { type Message, message, say } from "../messages/say";
import { loadTexts } from "../messages/texts";
import { keepOffline } from "../offline/updates";
import oldest from "../start/browsers.json";
import { toast } from "../ui/toast";
import {
  type Engine,
  type Operation,
  OperationError,
  type Progress,
  type Request,
  type Result,
  type RunOptions,
} from "./engine";
import { AFRESH, type FromWorker, type Reply, type ToWorker } from "./protocol";
import workerUrl from "./worker.ts?worker";

export type EngineState =
  | { phase: "idle" }
  | { phase: "loading"; fraction: number }
  | { phase: "ready" }
  | { phase: "failed"; explanation: Message };

interface Pending {
  start: ToWorker;
  /** False once running it again would repeat its progress, or might kill another worker. */
  repeatable: boolean;
  onReply(reply: Reply): void;
}

const STUCK_MS = 4000;
const RETRY_MS = 1000;

class WorkerEngine implements Engine {
  readonly state = signal<EngineState>({ phase: "idle" });
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #lastJob = 0;
  #failedStarts = 0;
  #hasDied = false;
  #stuckTimer: ReturnType<typeof setTimeout> | undefined;

  readonly start = (): void => {
    if (this.#worker) return;
    if (typeof WebAssembly === "undefined") {
      this.state.value = { phase: "failed", explanation: message("engine.noWebAssembly") };
      return;
    }
    this.state.value = { phase: "loading", fraction: 0 };
    const worker = new Worker(workerUrl, { type: "module", name: this.#hasDied ? AFRESH : "" });
    this.#worker = worker;
    const unreachable = message("engine.noConnection");
    worker.onerror = ({ message: text }) => this.#onDeath(worker, text ? undefined : unreachable);
    let texts: Promise<void> | undefined;
    worker.onmessage = async ({ data }) => {
      // Python's texts come with Python, and not among what the page needs first.
      texts ??= loadTexts("python").catch(() => this.#onDeath(worker, unreachable));
      await texts;
      if (this.#worker === worker) this.#receive(worker, data);
    };
  };

  run<Name extends Operation>(
    operation: Name,
    request: Request<Name>,
    { needs, signal, onProgress }: RunOptions<Name> = {},
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = ++this.#lastJob;
      const abort = () => {
        this.#cancel(job);
        reject(signal?.reason);
      };
      const entry: Pending = {
        start: { type: "start", job, operation, request: JSON.stringify(request), needs },
        repeatable: true,
        onReply: ({ progress, result, error }) => {
          if (progress.length) {
            entry.repeatable = false;
            onProgress?.(progress as Progress<Name>[]);
          }
          if (result === undefined && !error) return;
          this.#pending.delete(job);
          signal?.removeEventListener("abort", abort);
          if (error) reject(new OperationError(error));
          else resolve(result as Result<Name>);
        },
      };
      signal?.addEventListener("abort", abort);
      this.#pending.set(job, entry);
      const { phase } = this.state.peek();
      if (phase === "ready") this.#worker?.postMessage(entry.start);
      else if (phase === "idle") this.start();
    });
  }

  #receive(worker: Worker, data: FromWorker): void {
    if (data.type === "loading" && this.state.value.phase === "loading") {
      this.state.value = { phase: "loading", fraction: data.fraction };
    } else if (data.type === "ready") {
      this.#failedStarts = 0;
      for (const job of this.#pending.values()) worker.postMessage(job.start);
      this.state.value = { phase: "ready" };
      const died = () => this.#onDeath(worker);
      navigator.locks?.request(data.lock, died).catch(() => {});
    } else if (data.type === "reply") {
      this.#pending.get(data.job)?.onReply(JSON.parse(data.json));
    } else if (data.type === "added") {
      data.extras.forEach(keepOffline);
    } else if (data.type === "cancelled") {
      this.#clearStuckTimer();
    } else if (data.type === "fatal") {
      this.#onDeath(worker, data.reason);
    }
  }

  #cancel(job: number): void {
    this.#pending.delete(job);
    if (this.state.peek().phase !== "ready") return;
    this.#worker?.postMessage({ type: "cancel", job } satisfies ToWorker);
    this.#stuckTimer ??= setTimeout(() => this.#restart(), STUCK_MS);
  }

  #clearStuckTimer(): void {
    clearTimeout(this.#stuckTimer);
    this.#stuckTimer = undefined;
  }

  #dropWorker(): void {
    this.#clearStuckTimer();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #restart(): void {
    this.#dropWorker();
    this.start();
    const error = { message: message("engine.restarted"), details: {} };
    for (const job of [...this.#pending.values()]) {
      if (!job.repeatable) job.onReply({ progress: [], error });
      job.repeatable = false;
    }
  }

  /** `reason` is given if a download failed. */
  #onDeath(worker: Worker, reason?: Message): void {
    if (worker !== this.#worker) return;
    this.#hasDied = true;
    if (this.state.value.phase === "ready") {
      toast(say("engine.restarting"));
      this.#restart();
      return;
    }
    this.#dropWorker();
    if (++this.#failedStarts === 1) {
      setTimeout(this.start, RETRY_MS);
    } else {
      const explanation = reason
        ? message("engine.cannotDownload", { reason })
        : message("engine.cannotRun", oldest);
      this.state.value = { phase: "failed", explanation };
      addEventListener("online", this.start, { once: true });
    }
  }
}

/** The page's one engine. It starts at the first `start` or `run`. */
export const engine = new WorkerEngine();
