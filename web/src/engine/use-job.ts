import { useEffect, useMemo } from "preact/hooks";
import { engine } from "./client";
import type { Operation, Request } from "./engine";
import { Job } from "./job";

/** Runs an operation again whenever a field of its request changes. With none, it has no result. */
export function useJob<Name extends Operation>(
  operation: Name,
  request: (Request<Name> & object) | undefined,
) {
  const job = useMemo(() => new Job(operation, engine), []);
  useEffect(
    () => {
      if (request) job.start(request);
      else job.clear();
      return () => job.stop();
    },
    Object.values(request ?? {}),
  );
  return { result: job.result.value, failure: job.failure.value?.message };
}
