import "./ui/theme.css";
import "./ui/layout.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app";
import { engine } from "./engine/client";
import { LANGUAGE } from "./messages/language";
import { offlineCopy } from "./offline/updates";
import { currentView, followAddress, isPupilLink } from "./shell/navigation";

const HEAD_START_MS = 1500;
const FIRST_ANSWER_MS = 400;

followAddress();
offlineCopy.watch();
offlineCopy.keep(`texts-${LANGUAGE}`);

// Playing needs no Python, so a shared link does not wait for it or pay for it.
effect(() => {
  const needsPython = currentView.value !== "play" && currentView.value !== "library";
  if (needsPython && engine.state.peek().phase === "idle") engine.start();
});

// The offline copy is fetched last, so that it competes with nothing the user is waiting for.
// What stopped Python from starting has stopped the copy too, so each start tries again.
// A pupil is not sent the whole site for one puzzle.
effect(() => {
  const { phase } = engine.state.value;
  if (phase === "loading" || isPupilLink.value) return;
  const delay = phase === "idle" ? HEAD_START_MS : FIRST_ANSWER_MS;
  const timer = setTimeout(() => offlineCopy.download(), delay);
  return () => clearTimeout(timer);
});

render(<App />, document.getElementById("app") as HTMLElement);
