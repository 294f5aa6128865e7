/** Ways for something to leave the page. */
import { say } from "../messages/say";
import { toast } from "./toast";

/** Saves a file named after a title, such as download("Farm animals", "pdf", blob). */
export function download(title: string, extension: string, content: Blob): void {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? say("print.puzzle");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${[...name.toLowerCase()].slice(0, 60).join("")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("ui.copied"));
  } catch {
    const save = () =>
      download(say("ui.copiedFileName"), "txt", new Blob([text], { type: "text/plain" }));
    toast(say("ui.cannotCopy"), {
      tone: "error",
      action: { label: say("ui.downloadInstead"), run: save },
    });
  }
}
