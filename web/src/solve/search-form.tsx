/** The controls that say what to look for. */
import { openFile } from "../engine/files";
import type { Table } from "../lists/corrections";
import { ListReading } from "../lists/list-reading";
import { message, say, UserError } from "../messages/say";
import { Button, FileButton } from "../ui/button";
import { Fold } from "../ui/containers";
import { ALL_DIRECTIONS, DirectionPicker } from "../ui/direction-picker";
import { Checkbox, NumberField, Segmented, Select, TextField } from "../ui/fields";
import { TextArea } from "../ui/text-area";
import { toastError } from "../ui/toast";
import type { Controller } from "./controller";
import { currentReading, questionOf } from "./questions";
import { BENDS, MODES, type Options } from "./state";

const MOST_PHRASES_OFFERED = 200;
const MODE_NAMES = {
  words: "ui.wordList",
  phrase: "solve.phrase",
  dictionary: "solve.dictionary",
} as const;
const BEND_NAMES = { 0: "solve.straight", 4: "solve.bend4", 8: "solve.bend8" } as const;

interface PartProps {
  controller: Controller;
  /** The value and the change handler of an option's control. */
  option<Name extends keyof Options>(
    name: Name,
  ): { value: Options[Name]; onChange(value: Options[Name]): void };
}

interface SearchFormProps {
  controller: Controller;
  /** Leads to the board, where that lies further down. */
  onAnswers?(): void;
}

export function SearchForm({ controller, onAnswers }: SearchFormProps) {
  const { options, hidden } = controller.state;
  const option: PartProps["option"] = (name) => ({
    value: options[name],
    onChange: (value) => controller.work.dispatch({ type: "choose", options: { [name]: value } }),
  });
  const Part = { words: WordsBox, phrase: PhraseBox, dictionary: DictionaryChoice }[options.mode];
  return (
    <>
      <Segmented
        label={say("solve.lookFor")}
        hideLabel
        choices={MODES.map((mode) => [mode, say(MODE_NAMES[mode])] as const)}
        {...option("mode")}
      />
      <Part controller={controller} option={option} />
      <div class="row spread solve-hiding">
        <Checkbox
          label={say("solve.hideAnswers")}
          value={hidden}
          onChange={(hidden) => controller.work.dispatch({ type: "hide", hidden })}
        />
        {onAnswers && questionOf(controller.state) && (
          <div class="solve-to-answers">
            <Button look="primary" icon="down" onClick={onAnswers}>
              {say("ui.answers")}
            </Button>
          </div>
        )}
      </div>
      <MoreOptions controller={controller} option={option} />
    </>
  );
}

/** A line that was kept by mistake needs no question here: the results name it as not found. */
const needsAsking = ({ message }: Table["doubts"][number]) => message.code !== "reading.doubtKept";

function WordsBox({ controller }: PartProps) {
  const { state, work } = controller;
  const count = currentReading(state)?.words.length ?? 0;
  const table = controller.wordsTable.table.value;
  return (
    <div class="stack solve-box">
      <TextArea
        label={say("ui.words")}
        rows={matchMedia("(min-width: 760px)").matches ? 6 : 3}
        example={state.words === state.example?.words}
        placeholder={say("solve.wordsPlaceholder")}
        value={state.words}
        onChange={(text) => work.dispatch({ type: "typeWords", text })}
        hint={
          state.wordsFrom !== "grid" &&
          count > 0 && (
            <Button look="link" onClick={() => work.dispatch({ type: "useListedWords" })}>
              {say("solve.useListed", { count })}
            </Button>
          )
        }
      />
      {table && (
        <ListReading
          table={{ ...table, doubts: table.doubts.filter(needsAsking) }}
          corrections={state.wordCorrections}
          onChange={(corrections) => work.dispatch({ type: "correctWords", corrections })}
        />
      )}
    </div>
  );
}

/** The Words box's lines if most are phrases, as they are once a phrase puzzle has been opened. */
function phrasesIn(words: string): string[] {
  const lines = [
    ...new Set(words.split("\n", MOST_PHRASES_OFFERED).map((line) => line.trim())),
  ].filter(Boolean);
  return 2 * lines.filter((line) => line.includes(" ")).length >= lines.length ? lines : [];
}

function PhraseBox({ controller, option }: PartProps) {
  const { grid, words, example } = controller.state;
  const listed = phrasesIn(words);
  return (
    <>
      <TextField
        label={say("solve.phrase")}
        placeholder={
          grid === example?.grid && example.phrase
            ? say("solve.tryPhrase", { phrase: example.phrase })
            : undefined
        }
        {...option("phrase")}
      />
      {listed.length > 1 && (
        <Select
          label={say("solve.listedPhrase")}
          choices={listed.map((text) => [text, text] as const)}
          {...option("phrase")}
        />
      )}
      <Checkbox
        label={say("solve.allOccurrences", { most: MAX_PHRASE_MATCHES })}
        {...option("all")}
      />
    </>
  );
}

function DictionaryChoice({ controller: { state, work }, option }: PartProps) {
  const { dictionary } = state;
  const open = async (file: File) => {
    const { text } = await openFile(file);
    if (!text.trim()) throw new UserError(message("solve.emptyDictionary", { file: file.name }));
    work.dispatch({ type: "useDictionary", file: { name: file.name, text } });
  };
  return (
    <div class="stack solve-box">
      <NumberField
        label={say("solve.minLength")}
        min={1}
        max={30}
        {...option("minLength")}
        hint={
          dictionary ? say("solve.usingFile", { file: dictionary.name }) : say("solve.usingEnglish")
        }
      />
      <div class="row spread">
        <FileButton look="link" onFile={(file) => open(file).catch(toastError)}>
          {say("solve.ownDictionary")}
        </FileButton>
        {dictionary && (
          <Button look="link" onClick={() => work.dispatch({ type: "useDictionary" })}>
            {say("solve.useBuiltIn")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A folded option that changes the answer is named, so that it is not forgotten. */
function foldTitle({ mode, bend, directions, diagonals }: Options): string {
  if (bend) return say("solve.optionsBending");
  if (mode === "phrase") return say(diagonals ? "solve.optionsDiagonals" : "solve.options");
  const count = directions.length;
  return count < ALL_DIRECTIONS.length
    ? say("solve.optionsDirections", { count })
    : say("solve.options");
}

function MoreOptions({ controller, option }: PartProps) {
  const { options, reading } = controller.state;
  const [bends, phrase] = [options.bend > 0, options.mode === "phrase"];
  return (
    <Fold title={foldTitle(options)}>
      <Select
        label={say("solve.wordShape")}
        choices={BENDS.map((bend) => [bend, say(BEND_NAMES[bend])] as const)}
        {...option("bend")}
      />
      {!bends && !phrase && <DirectionPicker rtl={reading?.rtl} {...option("directions")} />}
      {!bends && phrase && <Checkbox label={say("solve.diagonals")} {...option("diagonals")} />}
      {bends && !phrase && <Checkbox label={say("solve.everyPath")} {...option("all")} />}
    </Fold>
  );
}
