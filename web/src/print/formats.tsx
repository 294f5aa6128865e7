/** The ways to take pages and puzzles away, apart from paper and PDF. */
import type { ComponentChildren } from "preact";
import { engine } from "../engine/client";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { Button } from "../ui/button";
import { Fold } from "../ui/containers";
import { download } from "../ui/outgoing";
import { toastError } from "../ui/toast";
import type { NumberedPage } from "./page";
import { pngFile, svgFile } from "./pictures";

const PICTURES = { png: pngFile, svg: svgFile };

interface OtherFormatsProps {
  /** Those that are offered as pictures. */
  pages: readonly NumberedPage[];
  title: string;
  /** False while the pages do not match what was asked for. */
  ready: boolean;
  children: ComponentChildren;
}

export function OtherFormats({ pages, title, ready, children }: OtherFormatsProps) {
  const pictures = ({ page, number }: NumberedPage) =>
    Object.entries(PICTURES).map(([extension, draw]) => (
      <Button
        key={`${number}.${extension}`}
        look="link"
        disabled={!ready}
        onClick={() =>
          draw(page).then((file) => download(`${title} ${number}`, extension, file), toastError)
        }
      >
        {say("print.pageAs", { number, format: extension.toUpperCase() })}
      </Button>
    ));
  return (
    <Fold title={say("print.otherFormats")}>
      <div class="print-formats">
        {pages.filter(({ page }) => !page.blank).flatMap(pictures)}
        {children}
      </div>
    </Fold>
  );
}

const FORMATS = [
  ["txt", "print.asText", "text/plain"],
  ["csv", "print.asCsv", "text/csv"],
  ["ipuz", "print.asIpuz", "application/json"],
  ["json", "print.asPuzzleFile", "application/json"],
] as const;

export function PuzzleFormats({ puzzle, answers }: { puzzle: Puzzle; answers: boolean }) {
  const save = async (format: (typeof FORMATS)[number][0], type: string) => {
    const text =
      format === "json"
        ? JSON.stringify(puzzle)
        : await engine.run("printing.export", { puzzle, format, answers });
    // Without the mark, Excel reads anything but English wrongly.
    const byteOrderMark = format === "csv" ? "\ufeff" : "";
    download(puzzle.title, format, new Blob([byteOrderMark, text], { type }));
  };
  return (
    <>
      {FORMATS.map(([format, label, type]) => (
        <Button key={format} look="link" onClick={() => save(format, type).catch(toastError)}>
          {say(label)}
        </Button>
      ))}
    </>
  );
}
