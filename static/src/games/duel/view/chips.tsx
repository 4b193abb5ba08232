// A stack of chips in its owner's colour, as tall as it is rich.

import { deckColour } from "../../../art/backs";
import { figure } from "../../../words/say";

const TALLEST = 8;
const THICKNESS = 2.6;

interface Props {
  deck: string;
  count: number;
  /** How many chips make the tallest stack. */
  of: number;
}

export function Chips({ deck, count, of }: Props) {
  const layers = Math.max(1, Math.min(count, Math.ceil((TALLEST * count) / of)));
  const top = 26 - layers * THICKNESS;
  return (
    <svg class="duel-chips" viewBox="0 0 40 40" fill={deckColour(deck)} aria-hidden="true">
      <ellipse class="shade" cx="21" cy="28" rx="18" ry="12" />
      {Array.from({ length: layers }, (_, i) => (
        <g key={i} transform={`translate(20 ${26 - (i + 1) * THICKNESS})`}>
          <path class="side" d="M-17 0v2.6a17 12.5 0 0 0 34 0V0z" />
          <path class="stripes" d="M-16.5 3a17 12.5 0 0 0 33 0" stroke-dashoffset={i * 4 - 3} />
        </g>
      ))}
      <ellipse class="side" cx="20" cy={top} rx="17" ry="12.5" />
      <ellipse class="rim" cx="20" cy={top} rx="15.3" ry="11" pathLength="80" />
      <text class="count" x="20" y={top + 6} font-size={count > 99 ? 13 : 17}>
        {figure(count)}
      </text>
    </svg>
  );
}
