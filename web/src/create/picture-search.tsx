import { useEffect, useRef, useState } from "preact/hooks";
import { useJob } from "../engine/use-job";
import { type Message, say, UserError } from "../messages/say";
import { Button, FileButton } from "../ui/button";
import { Notice } from "../ui/feedback";
import { TextField } from "../ui/fields";
import { scaledImage } from "../ui/image-file";

/** The largest picture on a sheet, at over 300 dpi. */
const LONGEST_SIDE = 300;

interface PictureSearchProps {
  word: string;
  language: string;
  /** "" for no picture. */
  onEmoji(emoji: string): void;
  onImage(url: string): void;
  onBack(): void;
}

/** Finds one word's picture. */
export function PictureSearch({ word, language, onEmoji, onImage, onBack }: PictureSearchProps) {
  const [query, setQuery] = useState(word);
  const [refusal, setRefusal] = useState<Message>();
  const heading = useRef<HTMLHeadingElement>(null);
  const { result: found, failure } = useJob("clues.search", { query, language });
  useEffect(() => heading.current?.focus(), []);
  const openImage = (file: File) =>
    scaledImage(file, LONGEST_SIDE).then(onImage, (error) => {
      if (!(error instanceof UserError)) throw error;
      setRefusal(error.reason);
    });
  const problem = refusal ?? failure;
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {say("choose_pictures.choose", { word })}
      </h3>
      <TextField label={say("choose_pictures.search")} value={query} onChange={setQuery} />
      <div class="pictures-found">
        <p role="status">
          {found?.length === 0 && query.trim() && say("choose_pictures.nothingFound")}
        </p>
        {found?.map(({ emoji, name }) => (
          <button
            key={emoji}
            type="button"
            class="pictures-offer"
            title={name}
            aria-label={name}
            onClick={() => onEmoji(emoji)}
          >
            {emoji}
          </button>
        ))}
      </div>
      {problem && <Notice tone="error">{say(problem)}</Notice>}
      <div class="columns">
        <FileButton accept="image/*" onFile={openImage}>
          {say("choose_pictures.ownImage")}
        </FileButton>
        <Button onClick={() => onEmoji("")}>{say("choose_pictures.none")}</Button>
      </div>
      <p class="hint">{say("choose_pictures.ownHint")}</p>
      <Button look="quiet" icon="previous" onClick={onBack}>
        {say("choose_pictures.back")}
      </Button>
    </>
  );
}
