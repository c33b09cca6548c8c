import type { JSX } from 'preact/jsx-runtime';

const PATHS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3.5 2h3v12h-3zM9.5 2h3v12h-3z',
  back: 'M10.5 3l1 1-4 4 4 4-1 1-5-5z',
  forward: 'M5.5 3l-1 1 4 4-4 4 1 1 5-5z',
};

export function IconButton(props: { icon: keyof typeof PATHS; label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[props.icon]} />
      </svg>
    </button>
  );
}
