import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../messages/say";
import type { Kinds } from "../shell/contracts";
import { sendTo } from "../shell/incoming";
import type { ViewName } from "../shell/navigation";
import type { LibraryRecord, Progress } from "../storage/library";
import { revealedIn } from "../storage/merging";
import { Button } from "../ui/button";
import { Dialog, Menu } from "../ui/containers";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/icon";
import { dateText, nameOf, progressText } from "./naming";
import { Preview } from "./preview";

interface ItemProps {
  record: LibraryRecord;
  kinds: Kinds;
  onRename(title: string): void;
  onDelete(): void;
}

export function Item({ record, kinds, onRename, onDelete }: ItemProps) {
  const { id, puzzle, recipe, progress, updated } = record;
  const [renaming, setRenaming] = useState(false);
  const [name, kind] = [nameOf(puzzle, kinds), kinds[puzzle.kind]];
  const openIn = (view: ViewName) => () => sendTo(view, { type: "puzzle", puzzle, recipe });
  return (
    <li class="library-item">
      <Preview id={id} puzzle={puzzle} filledIn={kind.filledIn} />
      <div class="library-about">
        <h3>
          <a href={`#play/${id}`} dir="auto">
            {name}
          </a>
        </h3>
        <p class="hint">
          {[name !== say(kind.name) && say(kind.name), updated > 0 && dateText(updated)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <GameProgress progress={progress} />
      </div>
      <Menu title={say("library.actionsFor", { name })}>
        <Button look="quiet" icon="edit" onClick={openIn("create")}>
          {say("app.editInCreate")}
        </Button>
        <Button look="quiet" icon="print" onClick={openIn("print")}>
          {say("app.printOrExport")}
        </Button>
        <Button look="quiet" icon="save" onClick={() => setRenaming(true)}>
          {say("library.renameAction")}
        </Button>
        <Button look="quiet" icon="trash" onClick={onDelete}>
          {say("ui.delete")}
        </Button>
      </Menu>
      {renaming && (
        <RenameDialog
          before={puzzle.title}
          onRename={onRename}
          onClose={() => setRenaming(false)}
        />
      )}
    </li>
  );
}

function GameProgress({ progress }: { progress: Progress | undefined }) {
  const { solved, done, total } = progress?.summary ?? {};
  const won = progress && solved && !revealedIn(progress);
  return (
    <p class={`library-progress ${won ? "library-solved" : "hint"}`}>
      {won && <Icon name="check" />}
      {!solved && Boolean(done) && <progress aria-hidden="true" value={done} max={total} />}
      <span>{progressText(progress)}</span>
    </p>
  );
}

type RenameProps = Pick<ItemProps, "onRename"> & { before: string; onClose(): void };

function RenameDialog({ before, onRename, onClose }: RenameProps) {
  const [title, setTitle] = useState(before);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const box = form.current?.querySelector("input");
    box?.focus();
    box?.select();
  }, []);
  const rename = (event: Event) => {
    event.preventDefault();
    onRename(title.trim());
    onClose();
  };
  return (
    <Dialog title={say("library.rename")} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={rename}>
        <TextField label={say("ui.title")} value={title} onChange={setTitle} />
        <button type="submit" class="button primary">
          {say("library.rename")}
        </button>
      </form>
    </Dialog>
  );
}
