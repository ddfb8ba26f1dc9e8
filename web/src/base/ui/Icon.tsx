const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19.5v.1",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  mute: "M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5.5 0 6.5M19 15c2 1 3 3 3 5",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
  bot: "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M2 12v3M22 12v3",
  hat: "M12 5l6 15H6zM3 20h18M12 3v.1M9.5 13l6.5 3",
  smile: "M12 3a9 9 0 1 0 .01 0M8 14c2 3 6 3 8 0M9 9.5v.1M15 9.5v.1",
  bell: "M5 17c2-3 0-13 7-13s5 10 7 13zM10 21h4",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  link: "M10 14l4-4M11 7l2-2c4-4 10 2 6 6l-2 2M13 17l-2 2c-4 4-10-2-6-6l2-2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  screen: "M3 5h18v12H3zM8 21h8",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  home: "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
} as const;

export type IconName = keyof typeof PATHS;

const SOLID = new Set<IconName>(["play", "skip"]);

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={SOLID.has(name) ? "currentColor" : undefined} />
    </svg>
  );
}
