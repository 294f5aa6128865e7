import { hasClues } from "../../../clues/pictures";
import { ClueField, LanguageField, LetterFields, SizeFields } from "../../../create/fields";
import { controlsOf, type FormProps } from "../../../create/maker";
import { say } from "../../../messages/say";
import { Fold } from "../../../ui/containers";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { BENDS, type TrailChoices } from "./choices";

export function TrailsForm(props: FormProps<TrailChoices>) {
  const { picked, typed } = controlsOf(props);
  const { exact } = props.input.choices;
  return (
    <>
      <Select
        label={say("make_trails.ways")}
        choices={BENDS.map((bend) => [bend, say("make_trails.way", { bend: `${bend}` })] as const)}
        {...picked("bend")}
      />
      <Select
        label={say("make_search.size")}
        choices={[false, true].map((exact) => [exact, say("make_trails.fit", { exact })] as const)}
        {...picked("exact")}
      />
      {exact && <SizeFields {...props} min={2} max={MAX_TRAILS_SIDE} />}
      <ClueField {...props} />
      {!(props.puzzle && hasClues(props.puzzle)) && (
        <Checkbox label={say("make_trails.wordBank")} {...picked("wordBank")} />
      )}
      <Fold title={say("make.moreChoices")}>
        <div>
          <LetterFields {...props} />
          {!exact && <Checkbox label={say("make_trails.leaveOut")} {...picked("leaveOut")} />}
        </div>
        <TextField
          label={say("make_trails.span")}
          hint={say("make_trails.spanHint")}
          {...typed("span")}
        />
        <LanguageField {...props} />
      </Fold>
    </>
  );
}
