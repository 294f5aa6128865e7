import { useState } from "preact/hooks";
import { say } from "../messages/say";
import { currentView, VIEWS } from "../shell/navigation";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { LanguageMenu } from "./language-menu";
import { TABS } from "./tabs";
import "./masthead.css";

const HelpDialog = lazy(async () => (await import("./help")).HelpDialog);

export function Masthead() {
  const [helping, setHelping] = useState(false);
  return (
    <>
      <header class="masthead">
        <div class="brand">
          <img src="icon.svg" alt="" width={30} height={30} />
          <span>{say("app.name")}</span>
        </div>
        <nav aria-label={say("app.views")}>
          {VIEWS.map((name) => (
            <a
              key={name}
              href={`#${name}`}
              aria-current={name === currentView.value ? "page" : undefined}
            >
              <Icon name={TABS[name].icon} />
              {say(TABS[name].title)}
            </a>
          ))}
        </nav>
        <div class="masthead-tools">
          <button
            type="button"
            class="button quiet"
            aria-label={say("app.help")}
            onClick={() => setHelping(true)}
          >
            <Icon name="help" />
            <span>{say("app.help")}</span>
          </button>
          <LanguageMenu />
        </div>
      </header>
      {helping && <HelpDialog onClose={() => setHelping(false)} />}
    </>
  );
}
