import { useEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES } from "../messages/known";
import { type Message, say } from "../messages/say";
import { keepOffline } from "../offline/updates";
import { puzzleLink, solveLink } from "../puzzle/link";
import type { Puzzle } from "../puzzle/types";
import { preference } from "../storage/preference";
import { Dialog } from "../ui/containers";
import { type Choices, Segmented, Select } from "../ui/fields";
import { download } from "../ui/outgoing";
import { Faults, useFoundFaults } from "./faults";
import { ForPupils } from "./for-pupils";
import { LinkWays, type Offer } from "./link-ways";
import "./share.css";

type Shared = "answers" | "puzzle" | "pupils";

interface ShareDialogProps {
  puzzle?: Puzzle;
  /** The Solve view's boxes and options. */
  solveInput?: { grid?: unknown; words?: unknown; ownWords?: unknown };
  /** What is wrong with the puzzle. It is shared only once these have been seen. Left out if unknown. */
  faults?: readonly Message[];
  onClose(): void;
}

function puzzleOffer(puzzle: Puzzle, language: string): Offer {
  return {
    handout: {
      puzzle,
      language,
      terms: { hints: true, reveal: true, timer: true, results: false },
    },
    explanation: say("share.aboutPuzzle"),
    makeLink: () => puzzleLink(puzzle),
    saveFile: () =>
      download(
        puzzle.title,
        "json",
        new Blob([JSON.stringify(puzzle)], { type: "application/json" }),
      ),
  };
}

function solveOffer(input: NonNullable<ShareDialogProps["solveInput"]>): Offer {
  const [grid, words] = [String(input.grid ?? "").trimEnd(), String(input.words ?? "").trim()];
  const listedWithGrid = !input.ownWords && words.split("\n").every((word) => grid.includes(word));
  const text = listedWithGrid ? grid : `${grid}\n\n${words}`;
  return {
    explanation: say("share.aboutSolve"),
    makeLink: () => solveLink(input),
    saveFile: () =>
      download(say("share.gridFile"), "txt", new Blob([`${text}\n`], { type: "text/plain" })),
  };
}

export function ShareDialog({ puzzle, solveInput, faults, onClose }: ShareDialogProps) {
  const [shared, setShared] = useState<Shared>(solveInput ? "answers" : "puzzle");
  const [warned, setWarned] = useState(false);
  useEffect(() => keepOffline("players"), []);
  const chosen = useMemo(() => preference("shared", { language: "" }), []);
  const language = chosen.value.language in LANGUAGES ? chosen.value.language : "";
  const asPuzzle = puzzle && shared !== "answers";
  const found = useFoundFaults(asPuzzle && !faults ? puzzle : undefined);
  const offer = asPuzzle ? puzzleOffer(puzzle, language) : solveOffer(solveInput ?? {});
  const choices: Choices<Shared> = [
    ...(solveInput ? [["answers", say("share.withAnswers")] as const] : []),
    ["puzzle", say("share.toPlay")],
    ["pupils", say("share.forPupils")],
  ];
  return (
    <Dialog title={say("ui.share")} onClose={onClose}>
      {puzzle && (
        <Segmented
          label={say("share.what")}
          hideLabel
          value={shared}
          onChange={setShared}
          choices={choices}
        />
      )}
      {asPuzzle && faults?.length && !warned ? (
        <Faults faults={faults} onSeen={() => setWarned(true)} />
      ) : (
        <>
          {asPuzzle && found.length > 0 && <Faults faults={found} />}
          <div class="share-language">
            <Select
              label={say("ui.language")}
              value={language}
              onChange={(language) => (chosen.value = { language })}
              choices={[
                ["", say("share.readersLanguage")],
                ...Object.entries(LANGUAGES).map(([code, { name }]) => [code, name] as const),
              ]}
            />
          </div>
          {puzzle && shared === "pupils" ? (
            <ForPupils {...{ puzzle, language }} />
          ) : (
            <LinkWays key={shared} {...offer} language={language} />
          )}
        </>
      )}
    </Dialog>
  );
}
