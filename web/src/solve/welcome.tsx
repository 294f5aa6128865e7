import { say } from "../messages/say";
import { Button } from "../ui/button";
import "./welcome.css";

/** What the site does, and the ways into it. It stands over the example. */
export function Welcome({ onSolve }: { onSolve(): void }) {
  return (
    <section class="welcome" aria-label={say("app.name")}>
      <p>{say("solve.welcome")}</p>
      <div>
        <Button look="primary" onClick={onSolve}>
          {say("solve.solveYours")}
        </Button>
        <a class="button" href="#create">
          {say("solve.makeOne")}
        </a>
        <a class="button" href="#play">
          {say("solve.playOne")}
        </a>
      </div>
    </section>
  );
}
