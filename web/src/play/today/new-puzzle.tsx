import { say } from "../../messages/say";
import { KINDS } from "../../puzzle/types";
import type { Kinds } from "../../shell/contracts";
import { navigate } from "../../shell/navigation";
import type { Theme } from "../../themes/themes";
import { Button } from "../../ui/button";
import { Fold } from "../../ui/containers";
import { Segmented, Select } from "../../ui/fields";
import { choices, choose, fragmentOf } from "./choices";
import { anySeed, LEVEL_NAMES, LEVELS, WAY_NAMES, WAYS } from "./offers";

/** The form for a puzzle of the player's own choosing. */
export function NewPuzzle(props: { kinds: Kinds; language: string; themes: readonly Theme[] }) {
  const { kinds, language, themes } = props;
  const chosen = choices().value;
  const kind = KINDS.find((x) => x === chosen.kind) ?? KINDS[0];
  const level = LEVELS.find((x) => x === chosen.level) ?? "medium";
  const way = WAYS.find((x) => x === chosen.way) ?? "listed";
  const theme = themes.find(({ id, name }) => [id, name].includes(chosen.theme))?.id ?? "";
  const byName = [...themes].sort((one, other) => one.name.localeCompare(other.name, language));
  const start = () =>
    navigate(fragmentOf({ type: "new", language, theme, kind, level, way, seed: anySeed() }));
  return (
    <Fold title={say("today.yourChoice")}>
      <div class="today-choices">
        <Select
          label={say("ui.kind")}
          value={kind}
          onChange={(kind) => choose({ kind })}
          choices={KINDS.map((kind) => [kind, say(kinds[kind].name)] as const)}
        />
        {kinds[kind].fromWords && (
          <Select
            label={say("ui.theme")}
            value={theme}
            onChange={(theme) => choose({ theme })}
            choices={[
              ["", say("today.anyTheme")],
              ...byName.map(({ id, name }) => [id, name] as const),
            ]}
          />
        )}
      </div>
      {kinds[kind].hasWays && (
        <Select
          label={say("today.way")}
          value={way}
          onChange={(way) => choose({ way })}
          choices={WAYS.map((way) => [way, say(WAY_NAMES[way])] as const)}
        />
      )}
      <Segmented
        label={say("ui.level")}
        value={level}
        onChange={(level) => choose({ level })}
        choices={LEVELS.map((level) => [level, say(LEVEL_NAMES[level])] as const)}
      />
      <Button look="primary" icon="play" onClick={start}>
        {say("today.start")}
      </Button>
    </Fold>
  );
}
