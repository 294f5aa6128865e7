/** Choosing a picture for each word of the list. Every choice is written to the list at once. */

import { useEffect, useState } from "preact/hooks";
import { Picture } from "../clues/clue";
import { ClueChoice } from "../clues/clue-choice";
import { provideEmoji } from "../clues/emoji-font";
import { type Images, imagesNamed, splitClue } from "../clues/pictures";
import { engine } from "../engine/client";
import { Working } from "../engine/status";
import { useJob } from "../engine/use-job";
import { LANGUAGE } from "../messages/language";
import { languageChoices } from "../messages/language-choices";
import { say } from "../messages/say";
import { Button } from "../ui/button";
import { Dialog } from "../ui/containers";
import { Notice } from "../ui/feedback";
import { Select } from "../ui/fields";
import { Icon } from "../ui/icon";
import { toastError } from "../ui/toast";
import type { CreateHistory } from "./controller";
import { PictureSearch } from "./picture-search";
import "./pictures.css";
import { type Choices, inputOf } from "./work";

export function PictureDialog({ work, onClose }: { work: CreateHistory; onClose(): void }) {
  const [{ kind, words, corrections }] = useState(() => inputOf(work.state.peek()));
  const [language, setLanguage] = useState(choicesIn(work).language || null);
  const [changed, setChanged] = useState<{ clues: string[]; images: Images }>();
  const [open, setOpen] = useState<number>();
  const [lastOpen, setLastOpen] = useState<number>();
  useEffect(() => void provideEmoji(), []);
  const request = { kind, words, corrections, language, usualLanguage: LANGUAGE };
  const { result: offers, failure } = useJob("clues.offers", request);

  const images = changed?.images ?? work.state.value.images;
  const rows = (offers?.words ?? []).map((word, index) => ({
    ...word,
    ...splitClue(changed?.clues[index] ?? word.clue, images),
  }));
  type Row = (typeof rows)[number];
  const change = (pictureOf: (row: Row) => string, added: Images = {}) => {
    const clues = rows.map((row) => `${pictureOf(row)} ${row.rest}`.trim());
    const named = imagesNamed(clues, { ...images, ...added });
    setChanged({ clues, images: named });
    const list = rows.map(({ text }, index) => ({ text, clue: clues[index] ?? "" }));
    engine
      .run("clues.write", { kind, words: list })
      .then((words) => work.dispatch({ type: "pictures", words, images: named }), toastError);
  };
  const give = (row: Row, picture: string, added?: Images) => {
    change((other) => (other === row ? picture : other.picture), added);
    setOpen(undefined);
  };
  const giveImage = (row: Row, url: string) => {
    const nameOf = (number: number) => say("choose_pictures.imageName", { number });
    let number = 1;
    while (Object.hasOwn(images, nameOf(number))) number++;
    give(row, `[${nameOf(number)}]`, { [nameOf(number)]: url });
  };

  const matchOf = (row: Row) => (row.sure && row.pictures[0]?.emoji) || "";
  const matches = rows.filter((row) => !row.picture && matchOf(row)).length;
  const { clues, wordBank } = choicesIn(work);
  const searched = open === undefined ? undefined : rows[open];
  return (
    <Dialog title={say("choose_pictures.title")} onClose={onClose}>
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      {!offers && !failure && <Working label={say("choose_pictures.finding")} />}
      {offers && searched && (
        <PictureSearch
          word={searched.text}
          language={offers.language}
          onEmoji={(emoji) => give(searched, emoji)}
          onImage={(url) => giveImage(searched, url)}
          onBack={() => setOpen(undefined)}
        />
      )}
      {offers && !searched && (
        <>
          <div class="pictures-all">
            <Select
              label={say("make.language")}
              value={offers.language}
              choices={languageChoices(offers.languages)}
              onChange={setLanguage}
            />
            <Button
              look={matches ? "primary" : "plain"}
              disabled={!matches && !rows.some((row) => row.picture)}
              onClick={() => change((row) => (matches ? row.picture || matchOf(row) : ""))}
            >
              {matches
                ? say("choose_pictures.useMatches", { count: matches })
                : say("choose_pictures.removeAll")}
            </Button>
          </div>
          <ul class="pictures-words" aria-label={say("ui.words")}>
            {rows.map((row, index) => (
              <li key={index}>
                <button
                  type="button"
                  class="pictures-chosen"
                  ref={index === lastOpen ? focusOnce : undefined}
                  title={say("choose_pictures.choose", { word: row.text })}
                  onClick={() => {
                    setOpen(index);
                    setLastOpen(index);
                  }}
                >
                  {row.picture ? <Picture {...row} word={row.text} /> : <Icon name="search" />}
                  <span dir="auto">{row.text}</span>
                </button>
                {row.pictures.map(({ emoji, name }) => (
                  <button
                    key={emoji}
                    type="button"
                    class="pictures-offer"
                    title={name}
                    aria-label={say("choose_pictures.use", { name, word: row.text })}
                    aria-pressed={emoji === row.picture}
                    onClick={() => give(row, emoji === row.picture ? "" : emoji)}
                  >
                    {emoji}
                  </button>
                ))}
              </li>
            ))}
          </ul>
          <ClueChoice
            {...{ clues, wordBank }}
            onChange={(changes) => work.dispatch({ type: "choose", changes })}
          />
          <Button onClick={onClose}>{say("ui.done")}</Button>
        </>
      )}
    </Dialog>
  );
}

/** Every kind that is made from a list has these. */
function choicesIn(work: CreateHistory) {
  const { choices } = inputOf(work.state.value);
  return choices as Choices & { clues: boolean; wordBank: boolean; language: string };
}

/** A ref that never changes is called only when its element appears. */
function focusOnce(button: HTMLButtonElement | null): void {
  queueMicrotask(() => button?.focus());
}
