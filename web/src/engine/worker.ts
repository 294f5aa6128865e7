/** Steps Python's jobs in turn, reading its messages between slices so that any job can stop. */
import type { Message } from "../messages/say";
import { DownloadError } from "./downloads";
import type { FromWorker, Reply, ToWorker } from "./protocol";
import { type Bridge, type Python, startPython } from "./python";

const post = (message: FromWorker) => self.postMessage(message);
const queue = new Set<number>();
/** The jobs that wait for a download. */
const waiting = new Set<number>();
const NO_PDF_READER: Message = { code: "engine.noPdfReader", values: {} };

function notDownloaded(extra: string): Message {
  if (extra === "writer") return { code: "engine.noPdfWriter", values: {} };
  if (extra === "themes") return { code: "engine.noThemes", values: {} };
  if (extra === "pictureNames") return { code: "engine.noPictureNames", values: {} };
  return { code: "engine.noFont", values: { family: extra } };
}

/** Only a failed download has a reason that the user can act on. */
function die(error: unknown): void {
  console.error(error);
  post({ type: "fatal", reason: error instanceof DownloadError ? error.reason : undefined });
}

/** Returns whether the job goes on. */
function step(bridge: Bridge, job: number): boolean {
  try {
    post({ type: "reply", job, json: bridge.step(job) });
    return bridge.is_running(job);
  } catch (error) {
    const type = (error as { type?: string }).type; // only Python's own exceptions have one
    if (!type || type === "MemoryError") throw error;
    console.error(error);
    fail(job, { code: "engine.fault", values: {} });
    return false;
  }
}

function fail(job: number, message: Message): void {
  const reply: Reply = { progress: [], error: { message, details: {} } };
  post({ type: "reply", job, json: JSON.stringify(reply) });
}

function serve({ bridge, add }: Python): void {
  // Unlike a timer, a channel is not slowed down in a hidden tab.
  const turns = new MessageChannel();
  let turnPending = false;
  const askForTurn = () => {
    if (!turnPending && queue.size) turns.port2.postMessage(null);
    turnPending = queue.size > 0;
  };
  turns.port1.onmessage = () => {
    turnPending = false;
    const [job] = queue;
    if (job === undefined) return;
    queue.delete(job);
    if (step(bridge, job)) {
      const extras: string[] = JSON.parse(bridge.awaited(job));
      if (extras.length) resumeWith(extras, job);
      else queue.add(job);
    }
    askForTurn();
  };
  const resumeWith = async (extras: string[], job: number) => {
    waiting.add(job);
    const outcomes = await Promise.allSettled(extras.map(add));
    const lost = extras.find((_, index) => outcomes[index]?.status === "rejected");
    if (!waiting.delete(job)) return;
    if (lost) {
      bridge.cancel(job);
      return fail(job, notDownloaded(lost));
    }
    post({ type: "added", extras });
    queue.add(job);
    askForTurn();
  };
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "start") {
      const begin = () => {
        if (!waiting.delete(data.job)) return;
        bridge.start(data.job, data.operation, data.request);
        queue.add(data.job);
        askForTurn();
      };
      waiting.add(data.job);
      if (data.needs) add(data.needs).then(begin, () => fail(data.job, NO_PDF_READER));
      else begin();
    } else {
      waiting.delete(data.job);
      bridge.cancel(data.job);
      queue.delete(data.job);
      post({ type: "cancelled" });
    }
  };
}

/** No event tells a page that its worker was killed, but the worker's locks come free. */
function holdLock(name: string): Promise<void> {
  return new Promise((held) => {
    if (!navigator.locks) return held();
    navigator.locks.request(name, () => new Promise(() => held())).catch(() => held());
  });
}

self.addEventListener("error", (event) => {
  event.preventDefault();
  die(event.error);
});

startPython((fraction) => post({ type: "loading", fraction })).then(async (python) => {
  const lock = `pywordsearch-engine-${Math.random()}`;
  await holdLock(lock);
  serve(python);
  post({ type: "ready", lock });
}, die);
