import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../messages/say";
import { Button } from "./button";
import { Icon } from "./icon";

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** Controls that most people never need, folded away. */
export function Fold({ title, children }: Titled) {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, children, onClose }: Titled & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which, unlike removal, gives the focus back
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button
          look="quiet"
          icon="close"
          label={say("ui.close")}
          onClick={() => dialog.current?.close()}
        />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

const SCREEN_MARGIN = 8;

/** Keeps a menu's list on the screen: above its button if need be, and moved in from the sides. */
function place(menu: HTMLElement) {
  const list = menu.lastElementChild as HTMLElement;
  const { clientWidth, clientHeight } = document.documentElement;
  list.style.translate = "";
  const { left, right, height } = list.getBoundingClientRect();
  const { top, bottom } = menu.getBoundingClientRect();
  const below = clientHeight - bottom;
  list.classList.toggle("above", below < height + 2 * SCREEN_MARGIN && top > below);
  const shift = Math.max(SCREEN_MARGIN - left, Math.min(0, clientWidth - SCREEN_MARGIN - right));
  list.style.translate = `${shift}px`;
}

/** A button that opens a short list of further buttons. */
export function Menu({ title, children }: Titled) {
  const menu = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const close = (event: Event) => {
      const element = menu.current;
      if (!element?.open) return;
      const summary = element.querySelector("summary");
      if (event instanceof KeyboardEvent) {
        if (event.key !== "Escape") return;
      } else if (summary?.contains(event.target as Node)) return;
      if (element.contains(document.activeElement)) summary?.focus();
      element.open = false;
    };
    // The "toggle" event comes too late to place the list before it is first drawn.
    const toggle = (event: Event) => {
      event.preventDefault();
      if (menu.current?.toggleAttribute("open")) place(menu.current);
    };
    const listening = new AbortController();
    menu.current?.querySelector("summary")?.addEventListener("click", toggle, listening);
    // Before the chosen button acts, so that a dialog that it opens returns the focus to the menu.
    const first = { capture: true, signal: listening.signal };
    for (const type of ["click", "keydown"]) addEventListener(type, close, first);
    addEventListener("resize", () => menu.current?.open && place(menu.current), listening);
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary class="button plain icon-only" aria-label={title} title={title}>
        <Icon name="more" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
