import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Runs ffmpeg, and feeds it frames. The next is not asked for until the last is sent, so one array can hold them all. */
export async function ffmpeg(words: string[], frames: AsyncIterable<Uint8Array>): Promise<void> {
  const child = spawn('ffmpeg', ['-v', 'error', '-y', ...words], { stdio: ['pipe', 'ignore', 'pipe'] });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error(
      'films need ffmpeg on the PATH; install it with "apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg"',
      { cause },
    );
  });
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  // The pipe breaks only if ffmpeg has stopped, and then its own words say why.
  child.stdin.on('error', () => undefined);
  try {
    for await (const frame of frames) if (await new Promise((sent) => child.stdin.write(frame, sent))) break;
  } finally {
    child.stdin.end();
  }
  const [, complaint] = await ended;
  if (child.exitCode === 0) return;
  if (child.signalCode) throw new Error(`ffmpeg was killed by ${child.signalCode}`);
  const [cause] = complaint.trim().split('\n');
  throw new Error(
    cause ? `ffmpeg says "${cause}"` : `ffmpeg stopped with exit code ${child.exitCode}, and gave no reason`,
  );
}
