import { Svg } from "koromo";

export interface Hero {
  readonly name: string;
  readonly motto: string;
  readonly color: string;
  /** An emblem, as a path in a square of 48. */
  readonly emblem: string;
}

export const heroes = [
  {
    name: "Knight",
    motto: "Stands in front",
    color: "#7fb2ff",
    emblem: "M24 4 40 10V24C40 34 33 41 24 45 15 41 8 34 8 24V10ZM24 12V36M15 21H33",
  },
  {
    name: "Ranger",
    motto: "Never misses twice",
    color: "#7fdc9a",
    emblem: "M14 5C38 12 38 36 14 43ZM5 24H44M38 19 44 24 38 29",
  },
  {
    name: "Witch",
    motto: "Knows a shortcut",
    color: "#d49bff",
    emblem: "M27 4 35 34H13ZM4 38C14 32 34 32 44 38 34 44 14 44 4 38Z",
  },
] as const satisfies readonly Hero[];

export function Emblem({ hero, size }: { hero: Hero; size: number }) {
  return (
    <Svg.svg viewBox="0 0 48 48" width={size} height={size}>
      <Svg.path
        d={hero.emblem}
        fill={`${hero.color}33`}
        stroke={hero.color}
        strokeWidth={2.5}
        strokeLinejoin="round"
        strokeLinecap="round"
      />
    </Svg.svg>
  );
}
