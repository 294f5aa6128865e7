/** A pack is a theme's puzzles of every kind, from easy to hard. */
import { engine } from "../../engine/client";
import { say } from "../../messages/say";
import type { Kinds } from "../../shell/contracts";
import { navigate } from "../../shell/navigation";
import { ThemePicker } from "../../themes/picker";
import { findThemes, type Theme } from "../../themes/themes";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { useAnswer, Waiting } from "./answer";
import { fragmentOf } from "./choices";
import { type Day, ordinalOf } from "./dates";
import type { History } from "./history";
import { WAY_AT_LEVEL } from "./making";
import {
  addressOf,
  LEVEL_NAMES,
  LEVELS,
  mainThemes,
  offersOfPack,
  type PackPage,
  WAY_NAMES,
} from "./offers";
import { Tile } from "./tile";

const SUGGESTED = 6;

function packOf({ language, id }: Theme): PackPage {
  return { type: "pack", language, theme: id };
}

interface PacksProps {
  language: string;
  themes: readonly Theme[];
  today: Day;
  history: History;
  kinds: Kinds;
}

/** The packs that are begun, and a few more that change each day. */
export function Packs({ language, themes, today, history, kinds }: PacksProps) {
  const rounds = new Map(history.rounds.map((round) => [round.offer, round]));
  const main = mainThemes(themes);
  const stride = Math.ceil(main.length / SUGGESTED);
  const suggested = main.filter((_, index) => (index + ordinalOf(today)) % stride === 0);
  const packs = themes.map((theme) => {
    const played = offersOfPack(packOf(theme), kinds).map((x) => rounds.get(addressOf(x)));
    const [done, total] = [played.filter((round) => round?.result).length, played.length];
    const isSuggested = suggested.includes(theme);
    return { theme, done, total, isSuggested, isOpen: done < total && played.some(Boolean) };
  });
  const shown = [
    ...packs.filter(({ isOpen }) => isOpen),
    ...packs.filter(({ isOpen, isSuggested }) => isSuggested && !isOpen),
  ];
  return (
    <div class="row today-packs">
      {shown.slice(0, SUGGESTED).map(({ theme, done, total }) => (
        <a key={theme.id} class="button plain" href={`#${fragmentOf(packOf(theme))}`}>
          <span lang={theme.language}>{theme.name}</span>{" "}
          {done > 0 && <span class="hint">{say("library.progress", { done, total })}</span>}
        </a>
      ))}
      <ThemePicker language={language} onPick={(theme) => navigate(fragmentOf(packOf(theme)))}>
        {say("today.allThemes")}
      </ThemePicker>
    </div>
  );
}

export function PackView(props: { page: PackPage; history: History; kinds: Kinds }) {
  const { page, history, kinds } = props;
  const { language } = page;
  const themes = useAnswer(language, (signal) => findThemes(engine, { language }, signal));
  const theme = themes.answer?.find(({ id }) => id === page.theme);
  const offers = offersOfPack(page, kinds);
  return (
    <div class="stack today-pack">
      <div class="row">
        <Button
          look="quiet"
          icon="previous"
          label={say("ways.back")}
          onClick={() => navigate("play")}
        />
        <h2 class="today-heading" lang={language}>
          {theme?.name ?? say("today.packs")}
        </h2>
      </div>
      <Waiting asked={themes} label={say("ui.loadingThemes")} />
      {themes.answer && !theme ? (
        <Notice tone="warning">{say("today.noSuchPuzzle")}</Notice>
      ) : (
        LEVELS.map((level) => (
          <section key={level} class="stack today-puzzles">
            <h3>{say(LEVEL_NAMES[level])}</h3>
            <ul class="today-tiles">
              {offers
                .filter((offer) => offer.level === level)
                .map((offer) => (
                  <Tile
                    key={offer.kind}
                    {...{ offer, kinds, history }}
                    details={[kinds[offer.kind].hasWays && say(WAY_NAMES[WAY_AT_LEVEL[level]])]}
                  />
                ))}
            </ul>
          </section>
        ))
      )}
    </div>
  );
}
