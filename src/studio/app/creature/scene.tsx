import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { Arena } from '../../../creature/world/arena.js';
import type { Body } from '../../../creature/body/body.js';
import type { Point } from '../../../math/line.js';
import { Notice } from '../parts/notice.js';
import { attempt } from '../work.js';
import { ArenaRenderer } from '../../../stage/arena-renderer.js';

const LABEL = 'The creature in 3D. Drag or press Shift and the arrow keys to orbit, and scroll to zoom.';

interface SceneProps {
  body: Body;
  arena: Arena;
  pose: Float32Array;
  /** Where brushes that swing are painting. */
  tips?: Point[];
  painting: ImageData;
  /** The camera's, at first. */
  distance?: number;
}

export function Scene({ body, arena, pose, tips, painting, distance = 16.5 }: SceneProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ value: renderer, error }, setOpened] = useState<{ value?: ArenaRenderer; error?: string }>({});
  useLayoutEffect(() => {
    const opened = attempt(() => new ArenaRenderer(canvas.current!, arena, distance));
    setOpened(opened);
    return () => opened.value?.close();
  }, []);
  useLayoutEffect(() => renderer?.cast(body), [renderer, body]);
  useLayoutEffect(() => renderer?.pose(pose), [renderer, pose]);
  useLayoutEffect(() => renderer?.reach(tips ?? []), [renderer, tips]);
  useLayoutEffect(() => renderer?.paint(painting), [renderer, painting]);
  return (
    <div class="scene">
      <canvas ref={canvas} role="img" aria-label={LABEL} tabIndex={0} />
      <Notice error={error && 'This browser cannot show 3D, since WebGL is off. The rest still works.'} />
    </div>
  );
}
