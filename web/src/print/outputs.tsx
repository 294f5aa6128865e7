/** The buttons that turn a printout into paper or a PDF. */
import { useState } from "preact/hooks";
import { type Message, say } from "../messages/say";
import { Button } from "../ui/button";
import { Notice, Progress } from "../ui/feedback";
import { toastError } from "../ui/toast";
import type { Page } from "./page";
import { printPages } from "./paper";
import { savePdf, type WritePdf } from "./save-pdf";

interface OutputsProps {
  warnings: readonly Message[];
  /** False while the pages do not match what was asked for. */
  ready: boolean;
  title: string;
  pdf: WritePdf;
  /** All of them, for the browser's own printing. */
  pages(): Promise<Page[]>;
}

export function Outputs({ warnings, ready, title, pdf, pages }: OutputsProps) {
  const [writing, setWriting] = useState<{ fraction: number; stop(): void }>();
  const writePdf = async () => {
    const controller = new AbortController();
    const onProgress = (fraction: number) =>
      setWriting({ fraction, stop: () => controller.abort() });
    onProgress(0);
    await savePdf(title, pdf, { signal: controller.signal, onProgress }).catch(toastError);
    setWriting(undefined);
  };
  return (
    <>
      <div class="row actions">
        <Button
          look="primary"
          icon="download"
          disabled={!ready || Boolean(writing)}
          onClick={writePdf}
        >
          {say("ui.downloadPdf")}
        </Button>
        <Button
          icon="print"
          disabled={!ready}
          onClick={() => pages().then(printPages).catch(toastError)}
        >
          {say("ui.print")}
        </Button>
      </div>
      {writing && (
        <Progress
          label={say("print.writingPdf")}
          fraction={writing.fraction}
          onStop={writing.stop}
        />
      )}
      {warnings.map((warning) => (
        <Notice key={say(warning)} tone="warning">
          {say(warning)}
        </Notice>
      ))}
    </>
  );
}
