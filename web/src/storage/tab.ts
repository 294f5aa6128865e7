/** What the stores need of the browser, so that a test can be several tabs at once. */

import { say } from "../messages/say";
import { toast } from "../ui/toast";
import { attempt } from "./attempt";
import { storageName } from "./names";
import { once } from "./once";

export interface Tab {
  /** Sites on one host share storage, so every name carries this site's own path. */
  name(name: string): string;
  /** Both throw where storage is forbidden. */
  readonly shared: Storage;
  readonly own: Storage;
  /** Gives the function that tells the other tabs. */
  channel(name: string, hear: (about: string) => void): (about: string) => void;
  /** Another tab has written this key of `shared`. */
  onStored(listener: (key: string) => void): void;
  /** The page may be about to go, or has come back into view. */
  onLeave(listener: () => void): void;
  onReturn(listener: () => void): void;
  /** The page is being kept for Back, and runs nothing more until it has `returned`. */
  onFreeze(listener: (returned: Promise<unknown>) => void): void;
  readonly hidden: boolean;
  /** Says, once, that a save failed. Work goes on without it. */
  warn(): void;
}

export const thisTab = once((): Tab => {
  const onVisibility = (hidden: boolean, type: string) => (listener: () => void) => {
    addEventListener(type, listener);
    document.addEventListener("visibilitychange", () => document.hidden === hidden && listener());
  };
  return {
    name: storageName,
    get shared() {
      return localStorage;
    },
    get own() {
      return sessionStorage;
    },
    channel(name, hear) {
      const channel = attempt(() => new BroadcastChannel(storageName(name)));
      channel?.addEventListener("message", ({ data }) => hear(data));
      return (about) => channel?.postMessage(about);
    },
    onStored: (listener) =>
      addEventListener("storage", ({ key, newValue }) => key && newValue && listener(key)),
    onLeave: onVisibility(true, "pagehide"),
    onReturn: onVisibility(false, "pageshow"),
    onFreeze(listener) {
      const returned = () => new Promise((go) => addEventListener("pageshow", go, { once: true }));
      addEventListener("pagehide", ({ persisted }) => persisted && listener(returned()));
    },
    get hidden() {
      return document.hidden;
    },
    warn: once(() => toast(say("library.storageFailed"), { tone: "error" })),
  };
});
