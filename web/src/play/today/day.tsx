/** Play's first page: a day's puzzles, and the ways to more. */
import { engine } from "../../engine/client";
import { languageChoices } from "../../messages/language-choices";
import { say } from "../../messages/say";
import type { Kinds, ViewProps } from "../../shell/contracts";
import { navigate } from "../../shell/navigation";
import { findThemes, THEME_LANGUAGES } from "../../themes/themes";
import { OpenFileLink } from "../../ui/button";
import { Select } from "../../ui/fields";
import { useAnswer, Waiting } from "./answer";
import { Calendar } from "./calendar";
import { chooseLanguage, fragmentOf } from "./choices";
import { type Day, dayWriter, ordinalOf } from "./dates";
import type { History } from "./history";
import { NewPuzzle } from "./new-puzzle";
import { addressOf, type DayPage, mainThemes, offersOfDay, WAY_NAMES } from "./offers";
import { Packs } from "./packs";
import { dailySolves, roundOf, streaks } from "./results";
import { ShareResult } from "./share-result";
import { Tile } from "./tile";
import { Unfinished } from "./unfinished";

interface DayProps {
  page: DayPage;
  today: Day;
  history: History;
  kinds: Kinds;
}

export function DayView({ page, today, history, kinds, openFile }: DayProps & ViewProps) {
  const { language } = page;
  const themes = useAnswer(language, (signal) => findThemes(engine, { language }, signal));
  const listed = offersOfDay(page).map((offer) => roundOf(offer, history.rounds)?.puzzle);
  const changeLanguage = (language: string) => {
    chooseLanguage(language);
    navigate(fragmentOf({ ...page, language }), { replace: true });
  };
  return (
    <div class="today">
      <div class="stack">
        <DailyPuzzles {...{ page, today, history, kinds }} />
        <div class="today-language">
          <Select
            label={say("today.language")}
            value={language}
            onChange={changeLanguage}
            choices={languageChoices(THEME_LANGUAGES)}
          />
        </div>
        <Unfinished {...{ history, kinds }} except={listed} />
        <section class="card">
          <h2>{say("today.packs")}</h2>
          <Waiting asked={themes} label={say("ui.loadingThemes")} />
          {themes.answer && (
            <Packs {...{ language, today, history, kinds }} themes={themes.answer} />
          )}
          <NewPuzzle {...{ kinds, language }} themes={mainThemes(themes.answer ?? [])} />
        </section>
      </div>
      <div class="stack">
        <Calendar key={page.day.slice(0, 7)} {...{ page, today, kinds }} rounds={history.rounds} />
        <div class="row actions">
          <OpenFileLink onFile={openFile} />
        </div>
      </div>
    </div>
  );
}

function DailyPuzzles({ page, today, history, kinds }: DayProps) {
  const { day, language } = page;
  const { rounds, records } = history;
  const { answer } = useAnswer(addressOf(page), (signal) =>
    engine.run("play.offers", { day: ordinalOf(day), language }, { signal }),
  );
  const days = streaks(dailySolves(rounds), today).current;
  const offers = offersOfDay(page);
  const isFinished = offers.every((offer) => roundOf(offer, rounds)?.result);
  return (
    <section class="stack today-puzzles">
      <div class="row spread">
        <div>
          <h2 class="today-heading">
            {day === today ? say("today.heading") : dayWriter({ dateStyle: "long" })(day)}
          </h2>
          <p class="hint">
            {day === today ? (
              dayWriter({ weekday: "long", day: "numeric", month: "long" })(day)
            ) : (
              <a href={`#${fragmentOf({ ...page, day: today })}`}>{say("today.back")}</a>
            )}
          </p>
        </div>
        {day === today && days > 1 && <p class="today-streak">{say("today.streak", { days })}</p>}
      </div>
      <ul class="today-tiles">
        {offers.map((offer) => {
          const planned = answer?.offers.find(({ kind }) => kind === offer.kind);
          // A game that was begun under an earlier release may have another theme.
          const shown = records.get(roundOf(offer, rounds)?.puzzle ?? "")?.puzzle ?? planned;
          const details = [
            shown?.title,
            planned && planned.way !== "listed" && say(WAY_NAMES[planned.way]),
          ];
          return <Tile key={offer.kind} {...{ offer, kinds, history, details }} />;
        })}
      </ul>
      <div class="today-finished">
        {isFinished && day === today && <p>{say("today.finished")}</p>}
        <ShareResult {...{ page, rounds, kinds }} />
      </div>
    </section>
  );
}
