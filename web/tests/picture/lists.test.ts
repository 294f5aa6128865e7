import { expect, test } from "vitest";
import { accentMender } from "../../src/picture/recognise/accents";
import { bulletsOf } from "../../src/picture/recognise/bullets";
import { blackOnWhite, eraseRules, eraseStrike } from "../../src/picture/recognise/retouch";
import { runsIn } from "../../src/picture/recognise/runs";
import { capitalsOf, typedIn } from "../../src/picture/script-letters";
import { imageFormatOf } from "../../src/ui/image-formats";

const mended = (text: string, preferred: string[] = []) =>
  accentMender("latin", text, preferred)(text);

test("an accent that the list's language lacks becomes the one that looks like it", () => {
  expect(mended("ĄŽUOLAS SŪRIS GÈLĖ ĮRANKIS")).toBe("ĄŽUOLAS SŪRIS GĖLĖ ĮRANKIS");
  expect(mended("PÄDURE MĂR ŞCOALĂ ȚARĂ")).toContain("ȘCOALĂ");
  expect(mended("città caffè però")).toBe("città caffè però");
});

test("a list from many languages, or with few accents, keeps them as they were read", () => {
  for (const text of ["Malmö Kraków Łódź Besançon Århus Plzeň Győr", "café piñata"]) {
    expect(mended(text, ["de"])).toBe(text);
  }
});

/** A line whose letters are one unit high, from its marks' widths and the gaps between them. */
function line(...sizes: number[]) {
  const at = (i: number) => sizes.slice(0, i).reduce((total, size) => total + size, 0);
  const boxes = sizes.map((_, i) => ({ left: at(i), right: at(i + 1), top: 0, bottom: 1 }));
  const letters = boxes.filter((_, i) => i % 2 === 0);
  return { left: 0, right: at(sizes.length), top: 0, bottom: 1, height: 1, letters };
}
const WORD = [0.7, 0.1, 0.7, 0.1, 0.7, 0.1, 0.7];

test("a mark is a bullet only if most of its column has it", () => {
  const [ticked, close, bare] = [line(1, 0.5, ...WORD), line(1, 0.1, ...WORD), line(...WORD)];
  const ends = (...block) => bulletsOf(block).map((bullet) => bullet?.right);
  expect(ends(ticked, ticked, ticked, close, bare)).toEqual([1, 1, 1, 1, undefined]);
  expect(ends(ticked, bare, bare, bare)).toEqual([]);
  expect(ends(bare, bare)).toEqual([]);
});

function crop(isInk: (x: number, y: number) => boolean) {
  const [width, height] = [100, 50];
  const pixels = new Uint8Array(width * height).map((_, i) =>
    isInk(i % width, Math.floor(i / width)) ? 0 : 255,
  );
  return { width, height, pixels, letters: { left: 15, top: 15, right: 85, bottom: 35 } };
}
const isStem = (x: number, y: number) => x >= 15 && x < 85 && x % 10 > 6 && y >= 15 && y < 35;

test("a column rule and a line through a word are erased, and the letters stay", () => {
  const ruled = crop((x, y) => isStem(x, y) || x === 8 || x === 93);
  eraseRules(ruled);
  expect(ruled).toEqual(crop(isStem));
  const struck = crop((x, y) => isStem(x, y) || (x > 15 && x < 84 && (y === 24 || y === 25)));
  const bold = (x: number, y: number) => x > 15 && x < 85 && y > 18 && y < 32;
  const blurred = crop(bold);
  for (const each of [struck, blurred]) eraseStrike(each);
  expect([struck, blurred]).toEqual([crop(isStem), crop(bold)]);
});

test("a shadow across a word is lifted", () => {
  const { width, height, pixels } = crop(isStem);
  const shaded = pixels.map((light, i) => light * (i % width < 52 ? 0.4 : 0.9));
  expect(blackOnWhite({ width, height, pixels: shaded }).pixels).toEqual(pixels);
});

test("a line is known to be in the grid in any direction, whatever its accents", () => {
  const cells = ["CATX", "OOXE", "WXDS", "ŁODZ"].map((row) =>
    [...row].map((letter) => ({ letter })),
  );
  const isRun = runsIn({ cells });
  const found = ["cat", "WOC", "cod", "doc", "tow", "2. łódź", "cat, cow"];
  expect([...found, "cot", "cat, dog", "ca", ""].filter(isRun)).toEqual(found);
});

test("the cell's editor offers and takes the letters of the grid's script", () => {
  expect(capitalsOf("greek").join("")).toMatch(/^ΑΆΒΓ\p{Script=Greek}/u);
  expect(capitalsOf("cyrillic")).toEqual(expect.arrayContaining([..."ЁҐЇЉЯ"]));
  const typed = [typedIn("greek", "a"), typedIn("cyrillic", "p"), typedIn("latin", "ß")];
  expect([...typed, typedIn("greek", "q")]).toEqual(["\u0391", "\u0420", "ẞ", "Q"]);
});

test("a picture's format is told by its content", async () => {
  const formatOf = async (start: string) => {
    const bytes = Uint8Array.from(start, (byte) => byte.charCodeAt(0));
    return (await imageFormatOf(new File([bytes], "a.jpg", { type: "image/jpeg" })))?.name;
  };
  expect(await formatOf("\0\0\0\x18ftypheic\0\0\0\0mif1heic")).toBe("HEIC");
  expect(await formatOf("\0\0\0\x1cftypmif1\0\0\0\0mif1avif")).toBe("AVIF");
  expect(await formatOf("MM\0*\0\0\0\x08")).toBe("TIFF");
  for (const other of ["\0\0\0\x18ftypmp42", "BMW\nAudi", "GIF89a\nPNG", ""]) {
    expect(await formatOf(other)).toBeUndefined();
  }
});
