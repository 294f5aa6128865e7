/** Joins a view's work to the store: loads it, saves each change, and follows other tabs. */
import { hash } from "../storage/hash";
import type { WorkDefinition } from "./definition";
import {
  DRAFT_FORMAT,
  type Draft,
  HistoryWriter,
  newId,
  readHistory,
  type WholeDraft,
} from "./draft";
import type { DraftStore } from "./draft-store";
import { type History, historyOf, present } from "./history";
import { ReleasedValues } from "./released";
import { markOwn, newestDraft, ownDraft, shownDraft } from "./tab-drafts";
import { type Keeper, Work } from "./work";

type Facts = Pick<Draft, "id" | "status" | "edited" | "saved" | "continues">;

export async function loadWork<State extends object, Action>(
  definition: WorkDefinition<State, Action>,
  store: DraftStore,
): Promise<Work<State, Action>> {
  const keeper = new DraftKeeper(definition, store);
  const work = new Work(definition, keeper);
  await keeper.migrate();
  const saved = await keeper.load();
  if (saved) work.resume(saved);
  const follow = () => keeper.follow((newer) => work.resume(newer));
  store.onChange((_, elsewhere) => elsewhere && follow());
  store.tab.onReturn(follow);
  return work;
}

class DraftKeeper<State extends object> implements Keeper<State> {
  readonly #writer = new HistoryWriter();
  #facts: Facts = {
    id: newId(),
    status: "copy",
    edited: 0,
    saved: 0,
  };

  constructor(
    private readonly definition: Omit<WorkDefinition<State, never>, "reduce" | "stepOf">,
    private readonly store: DraftStore,
  ) {}

  async load(): Promise<History<object> | undefined> {
    const [{ tab }, { view }] = [this.store, this.definition];
    const drafts = await this.store.list();
    const shown = shownDraft(tab, view, drafts);
    const whole = shown && (await this.store.read(shown.id));
    if (!whole) return undefined;
    const { id, status, edited, saved } = whole.draft;
    const own = shown === ownDraft(tab, view, drafts);
    this.#facts = { ...this.#facts, edited, ...(own && { status, continues: { id, saved } }) };
    return readHistory(whole);
  }

  /** Until this tab edits the work, it shows what other tabs do to it. */
  async follow(resume: (history: History<object>) => void): Promise<void> {
    const isNewer = (draft: Draft) =>
      this.#facts.status === "copy" && draft.edited > this.#facts.edited;
    if (this.#facts.status !== "copy" || this.store.tab.hidden) return;
    const newest = newestDraft(this.definition.view, await this.store.list());
    const whole = newest && isNewer(newest) && (await this.store.read(newest.id));
    if (!whole || !isNewer(whole.draft)) return;
    this.#facts.edited = whole.draft.edited;
    resume(readHistory(whole));
  }

  save(history: History<State>, byUser: boolean): void {
    const { edited, saved } = this.#facts;
    this.#facts.saved = Math.max(Date.now(), saved + 1);
    if (byUser) {
      this.#facts.status = "edited";
      this.#facts.edited = Math.max(Date.now(), edited + 1);
    }
    const whole = this.#whole(this.#facts, history, this.#writer);
    markOwn(this.store.tab, whole.draft);
    this.store.write(whole);
  }

  keepReplaced(state: State): void {
    if (this.definition.describe(state)) this.store.write(this.#apart(state, "replaced"));
  }

  /** The release kept a copy for each tab and one for all. Where they differ, both are kept. */
  async migrate(): Promise<void> {
    const { tab } = this.store;
    const released = new ReleasedValues(tab, true);
    const state = await this.definition.migrate(released.read);
    if (!state || !released.found) return;
    const shared =
      released.differs && (await this.definition.migrate(new ReleasedValues(tab, false).read));
    const own = this.#apart(state, "edited");
    if (!ownDraft(tab, own.draft.view, await this.store.list())) markOwn(tab, own.draft);
    const drafts = shared ? [this.#apart(shared, "replaced"), own] : [own];
    const written = await Promise.all(drafts.map((whole) => this.store.write(whole)));
    if (written.every(Boolean)) await released.remove();
  }

  /** A draft with no history, named by its content, so that the same work is kept only once. */
  #apart(state: State, status: Draft["status"]): WholeDraft {
    const [id, now] = [hash(JSON.stringify([this.definition.view, status, state])), Date.now()];
    const facts = { id, status, edited: now, saved: now };
    return this.#whole(facts, historyOf(state), new HistoryWriter());
  }

  #whole(facts: Facts, history: History<State>, writer: HistoryWriter): WholeDraft {
    const { values, ...written } = writer.write(history);
    const description = this.definition.describe(present(history));
    const { view } = this.definition;
    return { draft: { format: DRAFT_FORMAT, view, description, ...facts, ...written }, values };
  }
}
