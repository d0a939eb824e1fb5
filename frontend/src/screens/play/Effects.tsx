import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { view } from "../../state/game";

/** An opening smaller than this gets no ripple. */
const RIPPLES_FROM = 10;
const SPARKS = Array.from({ length: 14 }, (_, i) => i);

/** A ripple on an opening, and sparks on a win. They lie over cells that are already drawn. */
export function Effects(): JSX.Element | null {
  const latest = useRef<JSX.Element | null>(null);
  const { move, revision, phase, setup } = view.value;
  if (move && !move.flag && (phase === "won" || (phase === "playing" && move.changed >= RIPPLES_FROM))) {
    const place = { "--x": (move.cell % setup.width) + 0.5, "--y": Math.floor(move.cell / setup.width) + 0.5 };
    latest.current = (
      <div key={revision} class="effect motion" style={place}>
        {phase === "won" ? (
          SPARKS.map((i) => <i key={i} class="spark" style={{ "--turn": i / SPARKS.length, "--far": 2 + (i % 3) }} />)
        ) : (
          <i class="ripple" />
        )}
      </div>
    );
  }
  return latest.current;
}
