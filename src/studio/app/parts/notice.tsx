import type { JSX } from 'preact/jsx-runtime';

export function Notice({ error }: { error?: string }): JSX.Element | null {
  return error ? (
    <p class="notice" role="alert">
      {error}
    </p>
  ) : null;
}

/** Stands in for work that has given nothing yet. */
export function Pending({ work, doing }: { work: { error?: string }; doing: string }): JSX.Element {
  return (
    <div class="pending">
      {work.error ? (
        <Notice error={work.error} />
      ) : (
        <p class="waiting" role="status">
          {doing}…
        </p>
      )}
    </div>
  );
}
