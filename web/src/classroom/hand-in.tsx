import { useState } from "preact/hooks";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { puzzleId } from "../storage/record";
import { Button } from "../ui/button";
import { clockTime } from "../ui/clock";
import { Dialog, Fold } from "../ui/containers";
import { CopyBox } from "../ui/copy-box";
import { Notice } from "../ui/feedback";
import { Segmented, TextField } from "../ui/fields";
import { gameOf, NEW_ATTEMPT, resultOf } from "./attempt";
import type { Register } from "./register";
import { LONGEST_NAME, resultLine, resultLink, tagOf } from "./result-code";

interface HandInProps {
  puzzle: Puzzle;
  register: Register;
  /** The site that result links point at. A file has none. */
  site?: string;
  onClose(): void;
}

/** The pupil types a name, and gets the result to send. */
export function HandIn({ puzzle, register, site, onClose }: HandInProps) {
  const { all, current } = register.attempts.value;
  const attempt = all[current] ?? NEW_ATTEMPT;
  const { name } = attempt;
  const [asLink, setAsLink] = useState(false);
  // The clock runs on behind an unfinished game, and a code must keep still to be copied.
  const [result] = useState(() => resultOf(attempt, puzzle.entries.length));
  const named = { ...result, name, puzzle: tagOf(puzzleId(puzzle)) };
  const text = site && asLink ? resultLink(named, site) : resultLine(named);
  const { found, total, seconds, hints } = result;
  const turnTo = (index?: number) => {
    register.turnTo(index);
    onClose();
  };
  const others = [...all.entries()].filter(([at, x]) => at !== current && (x.name || x.progress));
  return (
    <Dialog title={say("classroom.handIn")} onClose={onClose}>
      <p>{say("classroom.standing", { found, total, hints, time: clockTime(seconds) })}</p>
      {attempt.result && gameOf(attempt).seconds > seconds && (
        <Notice>{say("classroom.firstFinish")}</Notice>
      )}
      <TextField
        label={say("classroom.yourName")}
        value={name}
        hint={[...name].length > LONGEST_NAME && say("classroom.longName", { most: LONGEST_NAME })}
        onChange={(name) => register.change(current, (attempt) => ({ ...attempt, name }))}
      />
      {name.trim() && site && (
        <Segmented
          label={say("classroom.sendAs")}
          hideLabel
          value={asLink}
          onChange={setAsLink}
          choices={[
            [false, say("classroom.code")],
            [true, say("share.link")],
          ]}
        />
      )}
      {name.trim() && (
        <CopyBox
          key={text}
          label={say("classroom.yourResult")}
          hint={say("classroom.aboutResult")}
          text={text}
          rows={2}
          sent={{ text }}
        />
      )}
      <Fold title={say("classroom.sharedComputer")}>
        <div class="row">
          <Button icon="plus" onClick={() => turnTo()}>
            {say("classroom.nextPupil")}
          </Button>
          {others.map(([index, other]) => (
            <Button key={index} onClick={() => turnTo(index)}>
              {other.name.trim()
                ? say("classroom.backTo", { name: other.name })
                : say("classroom.backToUnnamed", { number: index + 1 })}
            </Button>
          ))}
        </div>
      </Fold>
    </Dialog>
  );
}
