import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';

/** The longer side, in pixels, of a picture that fills the stage. */
export function stageSide(): number {
  return Math.round(Math.min(2048, Math.max(innerHeight, 0.7 * innerWidth) * devicePixelRatio));
}

/** Pixels on the page. Without a label, they only decorate. */
export function Picture({ image, label }: { image?: ImageData; label?: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (image) canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [image]);
  return (
    <canvas
      ref={canvas}
      width={image?.width ?? 1}
      height={image?.height ?? 1}
      role={label ? 'img' : undefined}
      aria-label={label}
    />
  );
}
