import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../messages/say";
import type { Kinds } from "../shell/contracts";
import { KEPT_DAYS } from "../storage/expiry";
import { watch } from "../storage/watch";
import { Button } from "../ui/button";
import { Menu } from "../ui/containers";
import { type EarlierItem, listEarlier, onEarlierChange } from "./earlier";
import { dateText } from "./naming";

const PAGE_LENGTH = 6;

export function EarlierWork({ kinds }: { kinds: Kinds }) {
  const [items, setItems] = useState<EarlierItem[]>([]);
  const [shown, setShown] = useState(PAGE_LENGTH);
  const [changes, setChanges] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => watch(() => listEarlier(kinds), onEarlierChange, setItems), [changes]);
  const doing = (action: () => Promise<void>) => async () => {
    heading.current?.focus({ preventScroll: true }); // the focused button is about to go
    await action();
    setChanges((count) => count + 1);
  };
  if (!items.length) return null;
  return (
    <section class="stack library-earlier">
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {say("library.earlier")}
        </h2>
        <p class="hint">{say("library.earlierHint", { days: KEPT_DAYS })}</p>
      </div>
      <ul aria-label={say("library.earlier")}>
        {items.slice(0, shown).map(({ key, title, facts, time, restore, remove }) => (
          <li key={key}>
            <div>
              <h3 dir="auto">{title}</h3>
              <p class="hint">{[...facts, dateText(time, "short")].join(" · ")}</p>
            </div>
            <div class="row">
              <Button onClick={doing(restore)}>{say("library.restore")}</Button>
              <Menu title={say("app.moreActions")}>
                <Button look="quiet" icon="trash" onClick={doing(remove)}>
                  {say("library.removeForGood")}
                </Button>
              </Menu>
            </div>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>{say("library.showMore")}</Button>
      )}
    </section>
  );
}
