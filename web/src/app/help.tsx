/** Short answers by task. They name controls by the controls' own texts, so they cannot drift. */
import { type Message, message, type PlainCode, say } from "../messages/say";
import { currentView, navigate, type ViewName } from "../shell/navigation";
import { KEPT_DAYS } from "../storage/expiry";
import { Button } from "../ui/button";
import { Dialog } from "../ui/containers";
import { TABS } from "./tabs";
import "./help.css";

interface Topic {
  /** Where the task begins. */
  view: ViewName;
  alsoIn?: ViewName;
  question: PlainCode;
  answer: Message;
}

const TOPICS: Topic[] = [
  {
    view: "solve",
    question: "help.stuck",
    answer: message("help.stuckAnswer", { open: message("ui.openFile") }),
  },
  {
    view: "solve",
    question: "help.oneWord",
    answer: message("help.oneWordAnswer", { hide: message("solve.hideAnswers") }),
  },
  {
    view: "solve",
    question: "help.notFound",
    answer: message("help.notFoundAnswer", {
      options: message("solve.options"),
      phrase: message("solve.phrase"),
      dictionary: message("solve.dictionary"),
    }),
  },
  {
    view: "create",
    alsoIn: "print",
    question: "help.worksheet",
    answer: message("help.worksheetAnswer", {
      pdf: message("ui.downloadPdf"),
      print: message("ui.print"),
    }),
  },
  {
    view: "create",
    alsoIn: "print",
    question: "help.class",
    answer: message("help.classAnswer", {
      share: message("ui.share"),
      pupils: message("share.forPupils"),
      set: message("print.classSet"),
      print: message("ui.print"),
    }),
  },
  {
    view: "play",
    question: "help.play",
    answer: message("help.playAnswer", { hint: message("play.hint") }),
  },
  {
    view: "print",
    question: "help.book",
    answer: message("help.bookAnswer", {
      book: message("print.book"),
      pdf: message("ui.downloadPdf"),
    }),
  },
  {
    view: "library",
    question: "help.kept",
    answer: message("help.keptAnswer", { export: message("library.export") }),
  },
  {
    view: "library",
    question: "help.lost",
    answer: message("help.lostAnswer", {
      undo: message("ui.undo"),
      earlier: message("library.earlier"),
      days: KEPT_DAYS,
    }),
  },
];

/** The open view's topics come first, unfolded. */
export function HelpDialog({ onClose }: { onClose(): void }) {
  const isHere = ({ view, alsoIn }: Topic) => [view, alsoIn].includes(currentView.value);
  const topics = [...TOPICS.filter(isHere), ...TOPICS.filter((topic) => !isHere(topic))];
  const goTo = (view: ViewName) => {
    onClose();
    navigate(view);
  };
  return (
    <Dialog title={say("app.help")} onClose={onClose}>
      <div class="help">
        {topics.map((topic) => (
          <details key={topic.question} open={isHere(topic)}>
            <summary>{say(topic.question)}</summary>
            <p>{say(topic.answer)}</p>
            {!isHere(topic) && (
              <Button look="link" onClick={() => goTo(topic.view)}>
                {say("help.goTo", { view: say(TABS[topic.view].title) })}
              </Button>
            )}
          </details>
        ))}
      </div>
    </Dialog>
  );
}
