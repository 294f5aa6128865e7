import { say } from "../messages/say";
import { Icon } from "./icon";

/** The names in pywordsearch/grid.py, laid out as a compass, with each arrow's angle. */
const COMPASS = [
  ["up-left", 225],
  ["up", 270],
  ["up-right", 315],
  ["left", 180],
  ["right", 0],
  ["down-left", 135],
  ["down", 90],
  ["down-right", 45],
] as const;

export const ALL_DIRECTIONS: string[] = COMPASS.map(([name]) => name);

const nameOf = (direction: string) => say("ui.direction", { name: direction.replace("-", "_") });

interface DirectionPickerProps {
  value: readonly string[];
  onChange(value: string[]): void;
  /** In a right-to-left grid, "right" (the way rows are read) points left. */
  rtl?: boolean;
}

export function DirectionPicker({ value, onChange, rtl }: DirectionPickerProps) {
  const mirror = (name: string) =>
    rtl ? name.replace(/left|right/, (side) => (side === "left" ? "right" : "left")) : name;
  const toggle = (name: string) =>
    onChange(ALL_DIRECTIONS.filter((other) => value.includes(other) !== (other === name)));
  return (
    <fieldset class="field">
      <legend>{say("ui.directions")}</legend>
      <div class="compass" dir="ltr">
        {COMPASS.map(([shown, angle]) => (
          <label key={shown} title={nameOf(shown)}>
            <input
              type="checkbox"
              aria-label={nameOf(shown)}
              checked={value.includes(mirror(shown))}
              onChange={() => toggle(mirror(shown))}
            />
            <Icon name="arrow" turn={angle} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
