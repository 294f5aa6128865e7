/** The teacher chooses what pupils may use, and how the puzzle reaches them. */
import { useMemo, useState } from "preact/hooks";
import { say } from "../messages/say";
import { type Handout, lettersOf, pupilLink } from "../puzzle/terms";
import type { Puzzle } from "../puzzle/types";
import { navigate, RESULTS_ADDRESS } from "../shell/navigation";
import { preference } from "../storage/preference";
import { CopyBox } from "../ui/copy-box";
import { Checkbox, Segmented } from "../ui/fields";
import { embedCode } from "./files";
import { isLocal, LinkWays, useLink, Warning } from "./link-ways";
import { SaveButton } from "./save-button";

type Way = "link" | "page" | "embed" | "course";

export function ForPupils({ puzzle, language }: { puzzle: Puzzle; language: string }) {
  const aids = useMemo(() => preference("aids", { hints: true, reveal: false, timer: true }), []);
  const [way, setWay] = useState<Way>(isLocal() ? "page" : "link");
  const handout = { puzzle, language, terms: { ...aids.value, results: true } };
  const aid = (name: keyof typeof aids.value, label: string) => (
    <Checkbox
      label={label}
      value={aids.value[name]}
      onChange={(allowed) => (aids.value = { ...aids.value, [name]: allowed })}
    />
  );
  return (
    <>
      <fieldset class="field">
        <legend>{say("share.allowed")}</legend>
        <div class="row share-aids">
          {aid("hints", say("share.hints"))}
          {aid("reveal", say("share.reveal"))}
          {aid("timer", say("share.timer"))}
        </div>
      </fieldset>
      <Segmented
        label={say("share.way")}
        hideLabel
        value={way}
        onChange={setWay}
        choices={[
          ["link", say("share.link")],
          ["page", say("share.page")],
          ["embed", say("share.embed")],
          ["course", say("share.course")],
        ]}
      />
      {way === "link" && (
        <LinkWays
          explanation={say("share.aboutPupilLink")}
          makeLink={() => pupilLink(handout)}
          {...{ handout, language }}
        />
      )}
      {way === "embed" && <Embed handout={handout} />}
      {(way === "page" || way === "course") && (
        <>
          <p>{say(way === "page" ? "share.aboutPage" : "share.aboutCourse")}</p>
          <SaveButton key={way} handout={handout} form={way === "page" ? "html" : "zip"} />
        </>
      )}
      {way !== "course" && (
        <p class="hint">
          {say("share.aboutResults")}{" "}
          <button type="button" class="link" onClick={() => navigate(RESULTS_ADDRESS)}>
            {say("share.results")}
          </button>
        </p>
      )}
      <p class="hint">{say("share.noSecret")}</p>
    </>
  );
}

function Embed({ handout }: { handout: Handout }) {
  const link = useLink(() => pupilLink(handout), handout.language ?? "", lettersOf(handout.terms));
  if (!link) return null;
  if (link instanceof Error) return <Warning handout={handout}>{link.message}</Warning>;
  return (
    <>
      {isLocal() && <Warning handout={handout}>{say("share.local")}</Warning>}
      <CopyBox
        key={link}
        label={say("share.embedCode")}
        hint={say("share.aboutEmbed")}
        text={embedCode(link, handout)}
        rows={4}
        secondBest={isLocal()}
      />
    </>
  );
}
