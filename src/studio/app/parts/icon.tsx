import type { JSX } from 'preact/jsx-runtime';

const PATHS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3.5 2h3v12h-3zM9.5 2h3v12h-3z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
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
