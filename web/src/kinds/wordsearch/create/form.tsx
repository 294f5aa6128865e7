/** The choices for a word search: the common ones in view, the rest folded away. */

import {
  ClueField,
  LanguageField,
  LetterFields,
  LevelField,
  SizeFields,
} from "../../../create/fields";
import { controlsOf, type FormProps } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import { say } from "../../../messages/say";
import { LEVELS } from "../../../puzzle/types";
import { Button } from "../../../ui/button";
import { Fold } from "../../../ui/containers";
import { DirectionPicker } from "../../../ui/direction-picker";
import { Checkbox, NumberField, Select, TextField } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { type Difficulty, FITS, OVERLAPS, PAINTED, type SearchChoices } from "./choices";
import { maskFrom, maskOf } from "./mask";

type Props = FormProps<SearchChoices>;

const Painter = lazy(async () => (await import("./painter")).Painter);
const Replay = lazy(async () => (await import("./replay")).Replay);

export function SearchForm({ phrases, ...props }: Props & { phrases?: boolean }) {
  const { level, custom, picking } = props.input.choices;
  const { picked, typed } = controlsOf(props);
  const withCommas = say("make_search.withCommas");
  return (
    <>
      <LevelField
        levels={LEVELS}
        value={Object.keys(custom).length ? undefined : level}
        onChange={(level) => props.choose({ level, custom: {} })}
      />
      <OutlineFields {...props} />
      <ClueField {...props} />
      <Fold title={say("make.moreChoices")}>
        <div>
          <LetterFields {...props} />
          <Checkbox label={say("make_search.firstLetters")} {...picked("firstLetters")} />
          <Checkbox label={say("make_search.picking")} {...picked("picking")} />
        </div>
        {picking && (
          <NumberField
            label={say("make_search.pick")}
            min={1}
            max={MAX_PUZZLE_WORDS}
            {...typed("pick")}
          />
        )}
        <DifficultyFields {...props} phrases={phrases} />
        <TextField
          label={say("make_search.message")}
          hint={say("make_search.messageHint")}
          {...typed("message")}
        />
        <TextField
          label={say("make_search.bonus")}
          hint={say("make_search.bonusHint")}
          placeholder={withCommas}
          {...typed("bonus")}
        />
        <TextField
          label={say("make_search.banned")}
          hint={say("make_search.bannedHint")}
          placeholder={withCommas}
          {...typed("banned")}
        />
        <TextField
          label={say("make_search.filler")}
          hint={say("make_search.fillerHint")}
          {...typed("filler")}
        />
        <LanguageField {...props} />
      </Fold>
    </>
  );
}

export function ReplayButton({ openPanel }: Props) {
  return (
    <Button look="quiet" icon="play" onClick={() => openPanel(Replay)}>
      {say("make_search.watch")}
    </Button>
  );
}

function OutlineFields(props: Props) {
  const { input, catalogue, puzzle, choose, openPanel } = props;
  const { fit, shape, mask, rows, columns } = input.choices;
  const shapes = new Set([...(catalogue?.shapes ?? []), shape, PAINTED]);
  const setShape = (shape: string) => {
    if (shape !== PAINTED) return choose({ shape });
    const start = puzzle ? maskOf(puzzle) : maskFrom(rows, columns, () => true);
    choose({ shape, mask: mask.length ? mask : start });
    openPanel(Painter);
  };
  return (
    <>
      <div class="columns">
        <Select
          label={say("make_search.shape")}
          choices={[...shapes].map(
            (shape) => [shape, say("make_search.shapeName", { shape })] as const,
          )}
          value={shape}
          onChange={setShape}
        />
        {shape === PAINTED ? (
          <Button onClick={() => openPanel(Painter)}>{say("make_search.paint")}</Button>
        ) : (
          <Select
            label={say("make_search.size")}
            choices={FITS.map((fit) => [fit, say("make_search.fit", { fit })] as const)}
            value={fit}
            onChange={(fit) => choose({ fit, ...(fit === "exact" && puzzle && sizeOf(puzzle)) })}
          />
        )}
      </div>
      {fit === "exact" && shape !== PAINTED && (
        <SizeFields {...props} min={1} max={MAX_PUZZLE_SIDE} />
      )}
    </>
  );
}

/** What the level has set, once Python has said what that is. */
function DifficultyFields(props: Props & { phrases?: boolean }) {
  const { level, custom } = props.input.choices;
  const preset = props.catalogue?.levels[level];
  if (!preset) return null;
  const change = (own: Partial<Difficulty>) => props.choose({ custom: { ...custom, ...own } });
  return (
    <>
      <DirectionPicker
        value={custom.directions ?? preset.directions}
        onChange={(directions) => change({ directions })}
        rtl={props.puzzle?.rtl}
      />
      {props.phrases ? (
        <p class="hint">{say("make_search.noDiagonals")}</p>
      ) : (
        <Select
          label={say("make_search.overlaps")}
          choices={OVERLAPS.map((way) => [way, say("make_search.overlap", { way })] as const)}
          value={custom.overlaps ?? preset.overlaps}
          onChange={(overlaps) => change({ overlaps })}
        />
      )}
      <Checkbox
        label={say("make_search.decoys")}
        value={custom.decoys ?? preset.decoys}
        onChange={(decoys) => change({ decoys })}
      />
    </>
  );
}
