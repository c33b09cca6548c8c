/** How long a test waits for what must happen. It only ends a hang, so it is far above what a busy machine needs. */
export const PATIENCE_MS = 300_000;
