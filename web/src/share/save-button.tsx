import { useState } from "preact/hooks";
import { reasonOf, say } from "../messages/say";
import type { Handout } from "../puzzle/terms";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import { download } from "../ui/outgoing";
import { htmlFile, scormPackage } from "./files";

const FORMS = {
  html: { make: htmlFile, label: "share.downloadPage" },
  zip: { make: scormPackage, label: "share.downloadPackage" },
} as const;

/** Downloads the handout as a file that plays by itself. */
export function SaveButton({ handout, form }: { handout: Handout; form: keyof typeof FORMS }) {
  const [failure, setFailure] = useState<unknown>();
  const { make, label } = FORMS[form];
  const save = async () => {
    setFailure(undefined);
    download(handout.puzzle.title, form, await make(handout));
  };
  return (
    <>
      <Button look="primary" icon="download" onClick={() => save().catch(setFailure)}>
        {say(label)}
      </Button>
      {failure !== undefined && <Notice tone="error">{say(reasonOf(failure))}</Notice>}
    </>
  );
}
