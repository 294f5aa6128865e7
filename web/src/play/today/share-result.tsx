import { say } from "../../messages/say";
import type { Kinds } from "../../shell/contracts";
import type { Round } from "../../storage/rounds";
import { Button } from "../../ui/button";
import { copyText } from "../../ui/outgoing";
import { today } from "./dates";
import { addressOf, type DayPage, offersOfDay } from "./offers";
import { resultText, roundOf } from "./results";

/** Shown once a puzzle of the day is solved. A phone offers its apps; a desktop copies. */
export function ShareResult(props: { page: DayPage; rounds: readonly Round[]; kinds: Kinds }) {
  const { page, rounds, kinds } = props;
  if (!offersOfDay(page).some((x) => typeof roundOf(x, rounds)?.result === "object")) return null;
  const share = async () => {
    const { type, language, day } = page;
    const link = new URL(`./#play/${addressOf({ type, language, day })}`, location.href);
    const text = `${resultText(page, rounds, kinds, today())}\n${link}`;
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(text);
    await navigator
      .share({ text })
      .catch(({ name }) => (name === "AbortError" ? undefined : copyText(text)));
  };
  return (
    <Button icon="share" onClick={share}>
      {say("today.share")}
    </Button>
  );
}
