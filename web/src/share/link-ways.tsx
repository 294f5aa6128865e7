/** A link with its QR code, and the files that stand in where a link will not do. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../messages/say";
import { inLanguage } from "../messages/wanted";
import type { Handout } from "../puzzle/terms";
import { Button } from "../ui/button";
import { CopyBox } from "../ui/copy-box";
import { Notice } from "../ui/feedback";
import { QrCode } from "./qr-code";
import { SaveButton } from "./save-button";

/** Chat messages and the links in mail programs are cut at about this length. */
const SAFE_IN_MESSAGES = 2000;
/** A longer link needs a code too fine for a phone's camera to read from a screen. */
const SAFE_IN_QR_CODE = 1200;

/** One thing that can be shared. */
export interface Offer {
  explanation: string;
  makeLink(): Promise<string>;
  /** The same as a file that pywordsearch opens. */
  saveFile?(): void;
  /** The same as a file that plays by itself. */
  handout?: Handout;
}

export function isLocal(): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
}

/** The link, or why there is none. It is made again when `version` changes. */
export function useLink(makeLink: () => Promise<string>, language: string, version?: unknown) {
  const [link, setLink] = useState<string | Error>();
  useEffect(() => {
    let wanted = true;
    const show = (made: string | Error) => wanted && setLink(made);
    makeLink().then(show, show);
    return () => {
      wanted = false;
    };
  }, [version]);
  return typeof link === "string" ? inLanguage(link, language) : link;
}

export function Warning({ handout, children }: { handout?: Handout; children: ComponentChildren }) {
  return (
    <Notice tone="warning" remedy={handout && <SaveButton handout={handout} form="html" />}>
      {children}
    </Notice>
  );
}

export function LinkWays({
  explanation,
  makeLink,
  saveFile,
  handout,
  language,
}: Offer & { language: string }) {
  const link = useLink(makeLink, language, JSON.stringify(handout?.terms));
  if (!link) return <div class="share-pending" />;
  const file = saveFile && (
    <Button icon="download" onClick={saveFile}>
      {say("share.downloadFile")}
    </Button>
  );
  if (link instanceof Error) {
    return (
      <>
        <Warning handout={handout}>{link.message}</Warning>
        {file}
      </>
    );
  }
  const warnings = [
    ...(link.length > SAFE_IN_MESSAGES ? [say("share.tooLong", { count: link.length })] : []),
    ...(isLocal() ? [say("share.local")] : []),
  ];
  return (
    <>
      {warnings.length > 0 && <Warning handout={handout}>{warnings.join(" ")}</Warning>}
      <CopyBox
        key={link}
        label={say("share.link")}
        hint={explanation}
        text={link}
        wording={[say("share.copyLink"), say("share.copied")]}
        secondBest={warnings.length > 0}
        sent={{ title: handout?.puzzle.title || say("handout.untitled"), url: link }}
      >
        {file}
      </CopyBox>
      {link.length <= SAFE_IN_QR_CODE ? (
        <QrCode text={link} />
      ) : (
        link.length <= SAFE_IN_MESSAGES && <Notice>{say("share.tooLongForCode")}</Notice>
      )}
    </>
  );
}
