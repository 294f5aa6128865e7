const PATHS = {
  arrow: "M5 12h14M13 6l6 6-6 6",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  folder: "M3 5h6l2 3h10v11H3z",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  library: "M4 4h4v16H4zM8 7h4v13H8M14 7l3.5-1L21 19l-3.5 1z",
  minus: "M5 12h14",
  more: "M5 11v2M12 11v2M19 11v2",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  previous: "M15 5l-7 7 7 7",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  redo: "M16 4l5 5-5 5M21 9H9a5 5 0 0 0 0 10h4",
  pin: "M9 3h6l-1 6 4 5H6l4-5zM12 14v7",
  turn: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6",
  restart: "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
  save: "M6 3h12v18l-6-5-6 5z",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  stop: "M6 6h12v12H6z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h12a5 5 0 0 1 0 10h-4",
  up: "M12 19V5M6 11l6-6 6 6",
};

export type IconName = keyof typeof PATHS;

/** These point forwards or back, so they are mirrored where text runs from the right. */
const ALONG_THE_LINE: IconName[] = ["erase", "next", "previous", "redo", "undo"];

export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg
      class={ALONG_THE_LINE.includes(name) ? "icon along" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} transform={`rotate(${turn} 12 12)`} />
    </svg>
  );
}
