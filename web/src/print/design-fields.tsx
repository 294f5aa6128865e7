/** What can be changed within a look. */
import { useState } from "preact/hooks";
import { type Message, say, UserError } from "../messages/say";
import { Button, FileButton } from "../ui/button";
import { Notice } from "../ui/feedback";
import { Checkbox, Select } from "../ui/fields";
import type { Controls } from "./editor";
import { fontFrom, imageFrom } from "./files";
import { FONTS, KEY_STYLES, LIST_CASES, LIST_COLUMNS, lookOf, type Style } from "./style";

interface DesignFieldsProps {
  style: Style;
  onChange(change: Partial<Style>): void;
  control: Controls<Style>;
}

export function DesignFields({ style, onChange, control }: DesignFieldsProps) {
  const [refusal, setRefusal] = useState<Message>();
  const take = (field: "ownFont" | "logo", read: typeof fontFrom) => async (file: File) => {
    try {
      onChange({ [field]: await read(file) });
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setRefusal(error.reason);
    }
  };
  const look = lookOf(style);
  const usual = [null, say("ui.automatic")] as const;
  const fonts = style.ownFont ? [...FONTS, "own" as const] : FONTS;
  return (
    <>
      <div class="columns">
        <Select<Style["font"] | "own">
          label={say("style.font")}
          choices={[
            usual,
            ...fonts.map((font) => [font, say("style.fontName", { font })] as const),
          ]}
          value={style.ownFont ? "own" : style.font}
          onChange={(font) => font !== "own" && onChange({ font, ownFont: null })}
        />
        <Select<Style["cellLines"]>
          label={say("style.cellLines")}
          choices={[usual, [true, say("style.withLines")], [false, say("style.withoutLines")]]}
          {...control("cellLines")}
        />
      </div>
      <div class="columns">
        <Select<Style["listCase"]>
          label={say("style.listCase")}
          choices={[
            usual,
            ...LIST_CASES.map((x) => [x, say("style.caseName", { case: x })] as const),
          ]}
          {...control("listCase")}
        />
        <Select<number>
          label={say("style.listColumns")}
          choices={LIST_COLUMNS.map((count) => [
            count,
            count ? say("style.columns", { count }) : say("ui.automatic"),
          ])}
          {...control("listColumns")}
        />
      </div>
      {style.keysPerPage > 0 && (
        <Select<Style["keys"]>
          label={say("style.keys")}
          choices={[
            usual,
            ...KEY_STYLES.map((keys) => [keys, say("style.keysName", { keys })] as const),
          ]}
          {...control("keys")}
        />
      )}
      {look !== "large-print" && (
        <Checkbox
          label={say("style.largePrint")}
          value={style.largePrint}
          onChange={(largePrint) => onChange({ largePrint, look })}
        />
      )}
      <div class="row">
        <FileButton accept=".ttf,.otf" onFile={take("ownFont", fontFrom)}>
          {say("style.ownFont")}
        </FileButton>
        {style.logo ? (
          <Button onClick={() => onChange({ logo: null })}>{say("style.removeLogo")}</Button>
        ) : (
          <FileButton accept="image/*" onFile={take("logo", imageFrom)}>
            {say("style.addLogo")}
          </FileButton>
        )}
      </div>
      {refusal && <Notice tone="error">{say(refusal)}</Notice>}
    </>
  );
}
