/** The teacher's page: pasted results, their table and their CSV. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { shortened } from "../messages/format";
import { say } from "../messages/say";
import { titleOf } from "../play/wording";
import type { ViewProps } from "../shell/contracts";
import { fragment, navigate, RESULTS_ADDRESS } from "../shell/navigation";
import { attempt } from "../storage/attempt";
import { type Listing, watchListing } from "../storage/library";
import { storageName } from "../storage/names";
import { Button } from "../ui/button";
import { clockTime } from "../ui/clock";
import { Notice } from "../ui/feedback";
import { download } from "../ui/outgoing";
import { TextArea } from "../ui/text-area";
import "./classroom.css";
import { type NamedResult, type ReadLine, tagOf, withoutLinks } from "./result-code";
import { OUTCOME_NAMES, readResults, resultsCsv } from "./results-table";

/** The text, saved at each change. Each result link opens a tab, and they all add to one text. */
function usePasted(): [string, (text: string) => void, boolean] {
  const key = storageName("results");
  const stored = () => attempt(() => localStorage.getItem(key)) ?? "";
  const [text, setText] = useState(stored);
  const [saved, setSaved] = useState(true);
  const change = (changed: string) => {
    setText(changed);
    attempt(() => localStorage.setItem(key, changed));
    setSaved(stored() === changed);
  };
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key === key && setText(stored());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const address = fragment.value;
  useEffect(() => {
    if (!address.startsWith(`${RESULTS_ADDRESS}/`)) return;
    const [before, line] = [saved ? stored() : text, withoutLinks(`#${address}`)];
    if (!before.split("\n").includes(line)) change(`${`${before.trimEnd()}\n${line}`.trim()}\n`);
    navigate(RESULTS_ADDRESS, { replace: true });
  }, [address]);
  return [text, change, saved];
}

export function ResultsView({ kinds }: ViewProps) {
  const [text, setText, saved] = usePasted();
  const [listing, setListing] = useState<Listing>();
  useEffect(() => watchListing(setListing), []);
  const known = useMemo(() => new Map<string, ReadLine>(), []);
  const { rows, damaged, repeated, otherLines } = useMemo(() => readResults(text, known), [text]);
  const title = (tag: string) => {
    const record = listing?.records.find(({ id }) => tagOf(id) === tag);
    return record ? titleOf(record.puzzle, kinds) : say("classroom.unknownPuzzle", { tag });
  };
  const saveCsv = () => {
    const file = new Blob([resultsCsv(rows, title)], { type: "text/csv" });
    download(say("share.results"), "csv", file);
  };
  return (
    <div class="stack results-page">
      <h2>{say("share.results")}</h2>
      <TextArea
        label={say("classroom.pasted")}
        hint={say("classroom.aboutPasting")}
        rows={5}
        value={text}
        onChange={setText}
      />
      {!saved && <Notice tone="warning">{say("classroom.resultsUnsaved")}</Notice>}
      {damaged.length > 0 && (
        <Notice tone="warning">
          {say("classroom.damaged", { count: damaged.length })}
          <ul class="results-damaged">
            {[...new Set(damaged)].map((line) => (
              <li key={line}>
                <bdi>{shortened(withoutLinks(line))}</bdi>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <div class="row spread">
        <p role="status">
          {say("classroom.resultCount", { count: rows.length })}{" "}
          {repeated > 0 && say("classroom.repeated", { count: repeated })}{" "}
          {otherLines > 0 && say("classroom.otherLines", { count: otherLines })}
        </p>
        <Button look="primary" icon="download" disabled={!rows.length} onClick={saveCsv}>
          {say("classroom.downloadCsv")}
        </Button>
      </div>
      {[...new Set(rows.map(({ puzzle }) => puzzle))].map((tag) => (
        <Table key={tag} title={title(tag)} rows={rows.filter(({ puzzle }) => puzzle === tag)} />
      ))}
    </div>
  );
}

function Table({ title, rows }: { title: string; rows: NamedResult[] }) {
  return (
    <div class="card">
      <table class="results-table">
        <caption>
          <bdi>{title}</bdi>
        </caption>
        <thead>
          <tr>
            <th>{say("classroom.name")}</th>
            <th>{say("classroom.found")}</th>
            <th>{say("play.time")}</th>
            <th>{say("share.hints")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={JSON.stringify(row)}>
              <th scope="row">
                <bdi>{row.name}</bdi>
              </th>
              <td>
                {say("classroom.foundOf", { found: row.found, total: row.total })}
                {row.outcome !== "finished" && (
                  <div class="hint">{say(OUTCOME_NAMES[row.outcome])}</div>
                )}
              </td>
              <td>{clockTime(row.seconds)}</td>
              <td>{row.hints}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
