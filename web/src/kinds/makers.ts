/** Create needs every maker at once, and as one download they are a good deal smaller. */
export { maker as crisscross } from "./crisscross/create/maker";
export { maker as numbers } from "./numbers/create/maker";
export { maker as phrases } from "./phrases/create/maker";
export { maker as trails } from "./trails/create/maker";
export { maker as wordsearch } from "./wordsearch/create/maker";
