/** The runtime's downloads, with their progress and the cause of a failure. */
import type { Code, Message } from "../messages/say";
import { isFallbackPage } from "../offline/fallback";

/** Not a UserError, which would bring every catalogue into the worker. */
export class DownloadError extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

export class Downloads {
  /** Rejects, with the cause, as soon as any download fails. */
  readonly failure: Promise<never>;
  #fail: (cause: unknown) => void = () => {};
  #bytes = 0;

  constructor(private readonly onProgress: (bytes: number) => void) {
    this.failure = new Promise((_, reject) => (this.#fail = reject));
  }

  async get(address: string, counted: boolean | Promise<boolean> = true): Promise<Response> {
    const file = address.split("/").pop();
    const fail = (code: Code, status?: number) =>
      this.#halt(new DownloadError({ code, values: { file, status } }));
    const response = await fetch(address).catch(() => fail("engine.noConnection"));
    if (!response.ok) return fail("engine.refusedDownload", response.status);
    if (await isFallbackPage(response)) return fail("engine.fallbackPage");
    if (!(await counted)) return response;
    const write = (chunk: Uint8Array) => {
      this.#bytes += chunk.length;
      this.onProgress(this.#bytes);
    };
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write }))
      .catch(() => fail("engine.noConnection"));
    return response;
  }

  /** Never settles: the page replaces this worker once it hears of the failure. */
  #halt(cause: unknown): Promise<never> {
    return new Promise(() => this.#fail(cause));
  }
}

/** Streaming is quicker, but needs a content type that some hosts do not send. */
export async function compile(response: Response): Promise<WebAssembly.Module> {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
