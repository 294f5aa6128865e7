/** The runtime's downloads. Left to itself, Pyodide reports no progress and hangs if one fails. */
import type { Code, Message } from "../messages/say";
import { isFallbackPage } from "../offline/fallback";

const plainFetch = fetch;

/** Not a UserError, which would bring every catalogue into the worker. */
export class DownloadError extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

export class Downloads {
  /** Rejects, with the cause, as soon as any download or the compiling fails. */
  readonly failure: Promise<never>;
  #fail: (cause: unknown) => void = () => {};
  #bytes = 0;

  constructor(private readonly onProgress: (bytes: number) => void) {
    this.failure = new Promise((_, reject) => (this.#fail = reject));
  }

  async get(address: string): Promise<Response> {
    const file = address.split("/").pop();
    const fail = (code: Code, status?: number) =>
      this.#halt(new DownloadError({ code, values: { file, status } }));
    const response = await plainFetch(address).catch(() => fail("engine.noConnection"));
    if (!response.ok) return fail("engine.refusedDownload", response.status);
    if (await isFallbackPage(response)) return fail("engine.fallbackPage");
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

  /** Fetches and compiles now what Pyodide asks for only once its own script has loaded. */
  prepareForPyodide(wasm: string, library: string): void {
    const started = new Map([wasm, library].map((address) => [address, this.get(address)]));
    const compiled = (started.get(wasm) as Promise<Response>).then(compile);
    compiled.catch(this.#fail);
    self.fetch = (address, options) => started.get(`${address}`) ?? plainFetch(address, options);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      try {
        const module = await compiled;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        return this.#halt(error);
      }
    };
  }

  /** Never settles: the page replaces this worker once it hears of the failure. */
  #halt(cause: unknown): Promise<never> {
    return new Promise(() => this.#fail(cause));
  }
}

/** Streaming is quicker, but needs a content type that some hosts do not send. */
async function compile(response: Response): Promise<WebAssembly.Module> {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
