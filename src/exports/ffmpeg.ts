import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { onExit } from 'signal-exit';
import { reasonFor } from '../files/files.js';

/** How long ffmpeg may take over one frame, unless `BOWERBIRD_FFMPEG_SECONDS` says otherwise. */
const FRAME_SECONDS = 60;
/** After the last frame it still has to encode those that it holds, and to write the file, so it gets this many times as long. */
const ENDING = 10;

/** Waits for work, but not for ever. Seconds are counted one by one, so that a machine which sleeps loses none. */
async function within<T>(seconds: number, work: Promise<T>, fault: string): Promise<T> {
  const late = Promise.withResolvers<never>();
  let waited = 0;
  const clock = setInterval(() => {
    if (++waited >= seconds) late.reject(new Error(`ffmpeg ${fault} for ${seconds} s, so it was stopped`));
  }, 1000);
  return Promise.race([work, late.promise]).finally(() => clearInterval(clock));
}

/**
 * Runs ffmpeg, which writes `output`, and feeds it frames. The next is not asked for until the last is sent, so one array can
 * hold them all. However the work ends, ffmpeg ends with it.
 */
export async function ffmpeg(words: string[], output: string, frames: AsyncIterable<Uint8Array>): Promise<void> {
  const seconds = Number(process.env.BOWERBIRD_FFMPEG_SECONDS) || FRAME_SECONDS;
  const child = spawn('ffmpeg', ['-v', 'error', '-y', ...words, `file:${output}`], {
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  await once(child, 'spawn').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      cause.code === 'ENOENT'
        ? 'films need ffmpeg on the PATH; install it with "apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg"'
        : `ffmpeg cannot be started (${reasonFor(cause)})`,
      { cause },
    );
  });
  const kill = (): void => void child.kill('SIGKILL');
  const forget = onExit(kill);
  const closed = once(child, 'close');
  const complaint = text(child.stderr).catch(() => '');
  // The pipe breaks only if ffmpeg has stopped, and then its own words say why.
  child.stdin.on('error', () => undefined);
  try {
    for await (const frame of frames) {
      if (await within(seconds, new Promise((sent) => child.stdin.write(frame, sent)), 'took no frame')) break;
    }
    child.stdin.end();
    await within(ENDING * seconds, closed, 'did not finish');
  } catch (error) {
    kill();
    // A program that it has started may hold the pipes open.
    for (const pipe of [child.stdin, child.stderr]) pipe.destroy();
    throw error;
  } finally {
    forget();
  }
  if (child.exitCode === 0 && existsSync(output)) return;
  if (child.signalCode) throw new Error(`ffmpeg was killed by ${child.signalCode}`);
  const [cause] = (await complaint).trim().split('\n');
  const outcome = child.exitCode === 0 ? 'wrote nothing' : `stopped with exit code ${child.exitCode}`;
  throw new Error(cause ? `ffmpeg says "${cause}"` : `ffmpeg ${outcome}, and gave no reason`);
}
