/** Create starts with every kind's maker, and fetches these only when they are shown. */
import { lazy } from "../../../ui/lazy";

export const CrissCrossForm = lazy(async () => (await import("./form")).CrissCrossForm);
export const Gallery = lazy(async () => (await import("./gallery")).Gallery);
export const WordGroups = lazy(async () => (await import("./word-groups")).WordGroups);
