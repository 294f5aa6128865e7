import { useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { KINDS } from "../kinds/table";
import { LANGUAGE } from "../messages/language";
import { say } from "../messages/say";
import { offlineCopy } from "../offline/updates";
import type { ViewProps } from "../shell/contracts";
import {
  currentView,
  fragment,
  isPupilLink,
  RESULTS_ADDRESS,
  type ViewName,
} from "../shell/navigation";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import { lazy } from "../ui/lazy";
import { Toasts } from "../ui/toast";
import { Actions } from "./actions";
import "./app.css";
import { fixedByLink } from "../messages/wanted";
import { useFileOpening } from "./file-opening";
import { LanguageMenu } from "./language-menu";
import { Masthead } from "./masthead";
import { TABS } from "./tabs";

const PAGES: Record<ViewName, ComponentType<ViewProps>> = {
  solve: lazy(async () => {
    const [view, example] = await Promise.all([
      import("../solve/view"),
      import(`../generated/examples/${LANGUAGE}.json`),
    ]);
    return view.openSolveView(example.default);
  }),
  create: lazy(async () => (await import("../create/view")).loadCreateView(KINDS)),
  play: lazy(async () => (await import("../play/view")).PlayView),
  print: lazy(async () => (await import("../print/view")).loadPrintView(KINDS)),
  library: lazy(async () => (await import("../library/view")).createLibraryView()),
};

const ResultsView = lazy(async () => (await import("../classroom/results-view")).ResultsView);
const LinkPage = lazy(async () => (await import("../classroom/link-page")).LinkPage);

export function App() {
  if (!isPupilLink.value) return <Site />;
  return (
    <main class="pupil">
      <LinkPage key={fragment.value} fragment={fragment.value} kinds={KINDS} />
      {!fixedByLink() && <LanguageMenu />}
    </main>
  );
}

function Site() {
  const { openFile, status } = useFileOpening();
  useSignalEffect(() => {
    document.title = say("app.pageTitle", { view: say(TABS[currentView.value].title) });
  });
  return (
    <>
      <Masthead />
      <main>
        {offlineCopy.acceptUpdate.value && (
          <Notice
            remedy={<Button onClick={offlineCopy.acceptUpdate.value}>{say("app.update")}</Button>}
          >
            {say("app.updateReady")}
          </Notice>
        )}
        {status}
        <Page key={currentView.value} name={currentView.value} openFile={openFile} />
      </main>
      <footer class="colophon hint">
        {say("app.private")} {offlineCopy.ready.value && say("app.offline")}{" "}
        {LANGUAGE !== "en" && say("language.byModel")}{" "}
        <a href="third-party-notices.txt">{say("app.licences")}</a>
      </footer>
      <Toasts />
    </>
  );
}

function Page({ name, openFile }: { name: ViewName } & Pick<ViewProps, "openFile">) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const showsResults = useComputed(() => fragment.value.startsWith(RESULTS_ADDRESS)).value;
  const View = showsResults ? ResultsView : PAGES[name];
  const reload = <Button onClick={() => location.reload()}>{say("ui.reload")}</Button>;
  return (
    <>
      <h1 class="visually-hidden">{say(TABS[name].title)}</h1>
      {fault ? (
        <Notice tone="error" remedy={reload}>
          {say("app.viewFailed")}
        </Notice>
      ) : (
        <View {...{ Actions, openFile }} kinds={KINDS} />
      )}
    </>
  );
}
