import { say } from "../messages/say";
import { Icon } from "../ui/icon";
import "./welcome.css";

/** What the site does, and the ways into it. It stands over the example. */
export function Welcome({ onSolve }: { onSolve(): void }) {
  return (
    <section class="welcome" aria-label={say("app.name")}>
      <p>{say("solve.welcome")}</p>
      <div>
        <button type="button" class="button primary" onClick={onSolve}>
          <Icon name="search" />
          {say("solve.solveYours")}
        </button>
        <a class="button" href="#create">
          <Icon name="edit" />
          {say("solve.makeOne")}
        </a>
        <a class="button" href="#play">
          <Icon name="play" />
          {say("solve.playOne")}
        </a>
      </div>
    </section>
  );
}
