import type { PlainCode } from "../messages/say";
import type { ViewName } from "../shell/navigation";
import type { IconName } from "../ui/icon";

export const TABS: Record<ViewName, { title: PlainCode; icon: IconName }> = {
  solve: { title: "app.solve", icon: "search" },
  create: { title: "app.create", icon: "edit" },
  play: { title: "ui.play", icon: "play" },
  print: { title: "ui.print", icon: "print" },
  library: { title: "app.library", icon: "library" },
};
