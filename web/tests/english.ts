/** Does for the tests what the start-up script does for the page. */
import { textsOf } from "../tools/translation.mjs";

globalThis.spoken ??= { language: "en", texts: textsOf("en") };
