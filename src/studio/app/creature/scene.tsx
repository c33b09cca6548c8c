import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { Body } from '../../../creature/body.js';
import { Notice } from '../parts/notice.js';
import { attempt } from '../work.js';
import { Theatre } from './theatre.js';

const LABEL = 'The creature in 3D. Drag or press Shift and the arrow keys to orbit, and scroll to zoom.';

export function Scene({ body, pose, painting }: { body: Body; pose: Float32Array; painting: ImageData }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ value: theatre, error }, setOpened] = useState<{ value?: Theatre; error?: string }>({});
  useLayoutEffect(() => {
    const opened = attempt(() => new Theatre(canvas.current!, body));
    setOpened(opened);
    return () => opened.value?.close();
  }, []);
  useLayoutEffect(() => theatre?.pose(pose), [theatre, pose]);
  useLayoutEffect(() => theatre?.paint(painting), [theatre, painting]);
  return (
    <div class="scene">
      <canvas ref={canvas} role="img" aria-label={LABEL} tabIndex={0} />
      <Notice error={error && 'This browser cannot show 3D, since WebGL is off. The rest still works.'} />
    </div>
  );
}
