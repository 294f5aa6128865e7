// The letter model: from a cell's crop to its shape and its mark.

import runtimeUrl from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { type Glance, MARK_COUNT, SHAPE_COUNT } from "./alphabets";
import { HEIGHT, WIDTH } from "./crops";
import { download } from "./download";
import modelUrl from "./letters.onnx?url";
import { softmax } from "./numbers";

const OUTPUTS = SHAPE_COUNT + MARK_COUNT;
const BATCH = 32;

export type LetterModel = (crops: Float32Array[]) => Promise<Glance[]>;

export async function loadLetterModel(): Promise<LetterModel> {
  const [runtime, model] = await Promise.all([download(runtimeUrl), download(modelUrl)]);
  env.wasm.wasmBinary = runtime;
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(new Uint8Array(model));
  return async (crops) => {
    const glances: Glance[] = [];
    for (let start = 0; start < crops.length; start += BATCH) {
      const batch = crops.slice(start, start + BATCH);
      const input = new Float32Array(batch.length * WIDTH * HEIGHT);
      for (const [i, crop] of batch.entries()) input.set(crop, i * WIDTH * HEIGHT);
      const { scores } = await session.run({
        cells: new Tensor(input, [batch.length, 1, HEIGHT, WIDTH]),
      });
      const data = scores?.data as Float32Array;
      for (const i of batch.keys()) {
        const own = data.subarray(i * OUTPUTS, (i + 1) * OUTPUTS);
        glances.push({
          shapes: softmax(own.subarray(0, SHAPE_COUNT)),
          marks: softmax(own.subarray(SHAPE_COUNT)),
        });
      }
    }
    return glances;
  };
}
