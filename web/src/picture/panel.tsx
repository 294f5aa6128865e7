import { useEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../board/marks";
import { type Code, type Message, say, UserError } from "../messages/say";
import type { Position } from "../puzzle/types";
import { Button } from "../ui/button";
import { Notice, Progress } from "../ui/feedback";
import { Select } from "../ui/fields";
import { keptFile } from "../work/files";
import { CellEditor } from "./cell-editor";
import { Corrections } from "./corrections";
import { imageOf } from "./image";
import { OutlineEditor } from "./outline-editor";
import { Photo, savePhoto } from "./photo";
import { correctionsOf, doubtfulCells, type Picture, type PictureAction } from "./picture";
import { type Choices, SCRIPTS } from "./protocol";
import "./picture.css";

/** Reading the same picture again cannot mend these. */
const REFUSALS: readonly Code[] = [
  "image.damaged",
  "image.heic",
  "image.otherFormat",
  "picture.gone",
  "picture.noGrid",
  "picture.otherScript",
  "picture.noLetters",
  "picture.tooLarge",
];

/** Beyond this, so many dictionary words fit that a guess is slow and seldom right. */
const MOST_TRAIL_CELLS = 100;

interface PicturePanelProps {
  /** The id of the kept file. */
  file: string;
  /** Undefined until the file has given a grid. */
  picture: Picture | undefined;
  chosen: Choices;
  /** Whether the Grid box's grid has the picture's size. */
  fits: boolean;
  words: string;
  hasOwnDictionary: boolean;
  marks: readonly Mark[];
  allMarks(): readonly Mark[];
  marked: Position | undefined;
  progress: { doing: Message; done?: number } | undefined;
  failure: Message | undefined;
  stopped: boolean;
  /** The words and the cells are still being compared. */
  checking: boolean;
  dispatch(action: PictureAction): void;
  onStop(): void;
  onRetry(): void;
}

export function PicturePanel(props: PicturePanelProps) {
  const { file, picture, fits, marked, progress, failure, stopped, dispatch } = props;
  const [adjusting, setAdjusting] = useState(false);
  const image = useImage(file);
  // On a phone the panel is far below Open file, where progress and refusals would go unseen.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (progress || failure) card.current?.scrollIntoView({ block: "nearest" });
  }, [!!progress, failure]);
  const retry = <Button onClick={props.onRetry}>{say("ui.tryAgain")}</Button>;
  return (
    <>
      <section
        ref={card}
        class="card picture"
        aria-label={say("picture.region")}
        aria-busy={!!progress || props.checking}
      >
        <header class="row">
          <h2>{say("picture.heading")}</h2>
          {picture && fits && image && (
            <Button
              look="quiet"
              icon="download"
              label={say("picture.save")}
              onClick={() => savePhoto(image, picture.grid, props.allMarks())}
            />
          )}
          <Button
            look="quiet"
            icon="close"
            label={say("picture.close")}
            onClick={() => dispatch({ type: "closePicture" })}
          />
        </header>
        {progress && (
          <Progress label={say(progress.doing)} fraction={progress.done} onStop={props.onStop} />
        )}
        {stopped && <Notice remedy={retry}>{say("picture.stopped")}</Notice>}
        {failure && !adjusting && (
          <Notice tone="error" remedy={!REFUSALS.includes(failure.code) && retry}>
            {say(failure)}
          </Notice>
        )}
        {adjusting && image ? (
          <OutlineEditor
            image={image}
            start={props.chosen.outline ?? picture?.grid.outline}
            onDone={(outline) => {
              setAdjusting(false);
              if (outline)
                dispatch({ type: "readPicture", file, outline, script: props.chosen.script });
            }}
          />
        ) : (
          <>
            <Review {...props} />
            {image && <Shown {...props} image={image} onAdjust={() => setAdjusting(true)} />}
          </>
        )}
      </section>
      {picture && fits && marked && !adjusting && (
        <CellEditor picture={picture} image={image} position={marked} dispatch={dispatch} />
      )}
    </>
  );
}

function useImage(file: string): ImageBitmap | undefined {
  const [image, setImage] = useState<ImageBitmap>();
  useEffect(() => {
    keptFile(file)
      .then((kept) => kept && imageOf(kept))
      .then(setImage, (error) => {
        // The recogniser refuses the same file, and says why.
        if (!(error instanceof UserError)) throw error;
      });
  }, [file]);
  return image;
}

/** What was read, and the next step. */
function Review(props: PicturePanelProps) {
  const { picture, fits, words, marked, dispatch } = props;
  const finished = !props.progress && !props.failure && !props.stopped;
  const listed = words.trim().split(/[\n,]/).filter(Boolean).length;
  const advice = !fits
    ? "picture.otherSize"
    : finished && !listed
      ? "picture.noWords"
      : "picture.tapToCompare";
  const doubtful = picture && fits ? doubtfulCells(picture) : [];
  const { rows = 0, columns = 0 } = picture?.grid.outline ?? {};
  const hasDictionary = props.hasOwnDictionary || (picture?.grid.script ?? "latin") === "latin";
  // A theme's name may be in the grid too, and so one word is no list.
  const mayBeTrails =
    fits && finished && listed < 2 && hasDictionary && rows * columns <= MOST_TRAIL_CELLS;
  const guess = picture?.guess;
  return (
    <>
      <p class="hint" aria-live="polite">
        {picture && `${say("picture.size", { rows, columns })} ${say(advice)}`}
      </p>
      {!!picture?.grid.rivals?.length && !props.chosen.script && (
        <Notice tone="warning">{say("picture.scriptUnclear")}</Notice>
      )}
      {guess === "made" && <Notice>{say("picture.guessed")}</Notice>}
      {guess === "failed" && <Notice tone="warning">{say("picture.noGuess")}</Notice>}
      {mayBeTrails && !guess && (
        <div class="row">
          <Button look="primary" onClick={() => dispatch({ type: "guessTrails" })}>
            {say("picture.guessTrails")}
          </Button>
        </div>
      )}
      {!marked && doubtful.length > 0 && (
        <div class="row">
          <Button icon="eye" onClick={() => dispatch({ type: "markCell", position: doubtful[0] })}>
            {say("picture.checkDoubtful", { count: doubtful.length })}
          </Button>
        </div>
      )}
    </>
  );
}

function Shown(props: PicturePanelProps & { image: ImageBitmap; onAdjust(): void }) {
  const { file, picture, chosen, image, marks, marked, dispatch } = props;
  const grid = props.fits ? picture?.grid : undefined;
  const script = chosen.script ?? (picture && (picture.grid.script ?? "latin"));
  return (
    <>
      <Photo
        image={image}
        grid={grid}
        marks={marks}
        marked={marked}
        onTap={(position) => dispatch({ type: "markCell", position })}
      />
      {picture && grid && (
        <Corrections corrections={correctionsOf(picture, props.words)} dispatch={dispatch} />
      )}
      <div class="row picture-tools">
        {(script || props.failure) && (
          <Select
            label={say("picture.script")}
            value={script}
            choices={(script ? SCRIPTS : [undefined, ...SCRIPTS]).map((each) => [
              each,
              say("picture.scriptName", { script: each ?? "" }),
            ])}
            onChange={(script) =>
              dispatch({ type: "readPicture", file, outline: chosen.outline, script })
            }
          />
        )}
        <Button icon="fit" onClick={props.onAdjust}>
          {say("picture.setCorners")}
        </Button>
      </div>
    </>
  );
}
