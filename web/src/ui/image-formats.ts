/** What kind of picture a file is, by its first bytes: phones and chat apps give wrong names. */

export interface ImageFormat {
  name: string;
  type: string;
  /** Whether every browser opens it, so that a failure means damage. */
  universal: boolean;
}

// AVIF comes before HEIC, whose general brands it names too.
const SIGNATURES: [RegExp, name: string, universal: boolean][] = [
  [/^\x89PNG/, "PNG", true],
  [/^\xff\xd8\xff/, "JPEG", true],
  [/^GIF8[79]a.*\0/s, "GIF", true],
  [/^RIFF.{4}WEBP/s, "WebP", true],
  [/^BM.{4}\0\0/s, "BMP", true],
  [/^\0.{3}ftyp(.{4}){0,6}avi[fs]/s, "AVIF", false],
  [/^\0.{3}ftyp(hei|hev|m[is]f1)/s, "HEIC", false],
  [/^(II\*\0|MM\0\*)/, "TIFF", false],
  [/^(\xff\n|\0{3}\fJXL )/, "JXL", false],
  [/^\0{3}\fjP {2}/, "JP2", false],
];

export async function imageFormatOf(file: Blob): Promise<ImageFormat | undefined> {
  const bytes = await file
    .slice(0, 48)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const start = String.fromCharCode(...new Uint8Array(bytes));
  const [, name, universal = false] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  return name ? { name, type: `image/${name.toLowerCase()}`, universal } : undefined;
}
