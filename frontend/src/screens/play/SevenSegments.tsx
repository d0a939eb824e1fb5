import type { JSX } from "preact";

/** The segments a to g of a digit that is 13 wide and 23 high. */
const SEGMENTS = {
  a: "M2 1h9L8.5 3.5h-4z",
  b: "M12 1.5v9l-.7.5-2-1.5V4.2z",
  c: "M12 21.5v-9l-.7-.5-2 1.5v5.3z",
  d: "M2 22h9l-2.5-2.5h-4z",
  e: "M1 21.5v-9l.7-.5 2 1.5v5.3z",
  f: "M1 1.5v9l.7.5 2-1.5V4.2z",
  g: "M2.4 11.5l1.8-1.3h4.6l1.8 1.3-1.8 1.3H4.2z",
};

const LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/** A number in red on black, in three places or as many as it needs. */
export function SevenSegments({ value }: { value: number }): JSX.Element {
  const text = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
  return (
    <svg class="seven-segments" viewBox={`0 0 ${text.length * 13} 23`} width={text.length * 19.5} aria-hidden="true">
      {[...text].map((char, place) => (
        <g key={place} transform={`translate(${place * 13})`}>
          {Object.entries(SEGMENTS).map(([name, shape]) => (
            <path key={name} d={shape} fill={(LIT[Number(char)] ?? "g").includes(name) ? "#ff1a1a" : "#300000"} />
          ))}
        </g>
      ))}
    </svg>
  );
}
