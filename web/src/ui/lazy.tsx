import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { say } from "../messages/say";
import { Button } from "./button";
import { Notice } from "./feedback";

/** A component whose code is downloaded when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  let asked = false;
  return (props) => {
    if (!asked) {
      asked = true;
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }
    const Component = loaded.value;
    if (Component !== "failed") return Component ? <Component {...props} /> : null;
    return (
      <Notice
        tone="error"
        remedy={<Button onClick={() => location.reload()}>{say("ui.reload")}</Button>}
      >
        {say("ui.partMissing")}
      </Notice>
    );
  };
}
