import { useEffect, useState } from "preact/hooks";
import { type Message, say } from "../messages/say";
import { keepOffline } from "../offline/updates";
import { puzzleLink, solveLink } from "../puzzle/link";
import type { Puzzle } from "../puzzle/types";
import { Button } from "../ui/button";
import { Dialog } from "../ui/containers";
import { Notice } from "../ui/feedback";
import { type Choices, Segmented } from "../ui/fields";
import { download } from "../ui/outgoing";
import { ForPupils } from "./for-pupils";
import { LinkWays, type Offer } from "./link-ways";
import "./share.css";

type Shared = "answers" | "puzzle" | "pupils";

interface ShareDialogProps {
  puzzle?: Puzzle;
  /** The Solve view's boxes and options. */
  solveInput?: { grid?: unknown; words?: unknown; ownWords?: unknown };
  /** What is wrong with the puzzle. It is shared only once these have been seen. */
  faults?: readonly Message[];
  onClose(): void;
}

function puzzleOffer(puzzle: Puzzle): Offer {
  return {
    handout: { puzzle, terms: { hints: true, reveal: true, timer: true, results: false } },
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

export function ShareDialog({ puzzle, solveInput, faults = [], onClose }: ShareDialogProps) {
  const [shared, setShared] = useState<Shared>(solveInput ? "answers" : "puzzle");
  const [warned, setWarned] = useState(false);
  useEffect(() => keepOffline("players"), []);
  const asPuzzle = puzzle && shared !== "answers";
  const offer = asPuzzle ? puzzleOffer(puzzle) : solveOffer(solveInput ?? {});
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
      {asPuzzle && faults.length > 0 && !warned ? (
        <Notice
          tone="warning"
          remedy={<Button onClick={() => setWarned(true)}>{say("share.anyway")}</Button>}
        >
          {say("share.faulty")}
          <ul class="share-faults">
            {[...new Set(faults.map((fault) => say(fault)))].map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </Notice>
      ) : puzzle && shared === "pupils" ? (
        <ForPupils puzzle={puzzle} />
      ) : (
        <LinkWays key={shared} {...offer} />
      )}
    </Dialog>
  );
}
