import { say } from "../messages/say";
import { Select } from "../ui/fields";

interface Listing {
  clues: boolean;
  wordBank: boolean;
}

const SHOWN = ["clues", "both", "words"] as const;

/** What the solver is given of a list that has clues. */
export function ClueChoice(props: Listing & { onChange(listing: Listing): void }) {
  return (
    <Select
      label={say("clue.listShows")}
      choices={SHOWN.map((shown) => [shown, say("clue.shown", { shown })] as const)}
      value={props.clues ? (props.wordBank ? "both" : "clues") : "words"}
      onChange={(shown) => props.onChange({ clues: shown !== "words", wordBank: shown === "both" })}
    />
  );
}
