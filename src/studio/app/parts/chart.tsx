import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { type Frame, drawFrame } from '../../../figures/frame.js';

export function Chart({ frame }: { frame: Frame }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(drawFrame(frame, document)), [frame]);
  return <div class="chart" ref={holder} />;
}
