import { useEffect, useState } from "preact/hooks";
import { Working } from "../../engine/status";
import { type Message, reasonOf, say } from "../../messages/say";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";

export interface Asked<Answer> {
  answer?: Answer;
  failure?: Message;
  retry(): void;
}

/** Python's answer to a question, which is asked again whenever `key` changes. */
export function useAnswer<Answer>(
  key: string,
  ask: (signal: AbortSignal) => Promise<Answer>,
): Asked<Answer> {
  const [outcome, setOutcome] = useState<{ key: string; answer?: Answer; failure?: Message }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    ask(signal).then(
      (answer) => signal.aborted || setOutcome({ key, answer }),
      (error) => signal.aborted || setOutcome({ key, failure: reasonOf(error) }),
    );
    return () => asking.abort();
  }, [key, tries]);
  const retry = () => {
    setOutcome(undefined);
    setTries(tries + 1);
  };
  return { ...(outcome?.key === key && outcome), retry };
}

/** The wait for an answer, or why there is none. */
export function Waiting({ asked, label }: { asked: Asked<unknown>; label: string }) {
  if (!asked.failure) return asked.answer === undefined ? <Working label={label} /> : null;
  return (
    <Notice tone="error" remedy={<Button onClick={asked.retry}>{say("ui.tryAgain")}</Button>}>
      {say(asked.failure)}
    </Notice>
  );
}
