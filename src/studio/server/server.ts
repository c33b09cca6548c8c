import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { LARGEST_JSON, refuseFileAsFolder } from '../../files/files.js';
import { packageFile } from '../../files/package.js';
import { Pool } from '../../workers/pool.js';
import { InputError } from '../../settings/errors.js';
import { exportRoutes } from './export-routes.js';
import { Exporters } from './exporters.js';
import { Families } from './families.js';
import { familyRoutes } from './family-routes.js';
import { answerFault } from './faults.js';
import { contentPolicy, ownPageOnly } from './guard.js';
import { loginLink, ownerOnly } from './login.js';
import { paintingRoutes } from './painting-routes.js';
import { pictureRoutes } from './picture-routes.js';
import { atMost } from './requests.js';
import { runRoutes } from './run-routes.js';
import { Runners } from './runners.js';
import { userSecret } from './secret.js';
import { RunIndex } from './run-index.js';

const APP = packageFile('dist/studio');
const LARGEST_PICTURE = 500_000_000;
/** A thread takes several tasks, so that one which waits for files holds up nothing else. */
const TASKS_A_THREAD = 4;

export interface Studio {
  /** It holds the user's secret. */
  link: string;
  /** Stops its exports and its runs, which can be resumed, and then itself. */
  close(): Promise<void>;
}

/** Serves the studio on loopback, for the runs in `folder`. Port 0 is any free one. */
export async function openStudio(folder: string, port: number, onNotice: (notice: string) => void): Promise<Studio> {
  refuseFileAsFolder(folder);
  const secret = await userSecret(onNotice);
  const [runIndex, runners, pool] = [new RunIndex(folder), new Runners(), new Pool(undefined, TASKS_A_THREAD)];
  const exporters = new Exporters();
  const families = new Families(folder, pool);
  const app = new Hono()
    .use(ownPageOnly, contentPolicy, ownerOnly(secret))
    .use('/pictures/*', atMost(LARGEST_PICTURE))
    .route('/pictures', pictureRoutes(pool))
    .use('/api/*', atMost(LARGEST_JSON))
    .route('/api', runRoutes(runIndex, runners, pool))
    .route('/api', paintingRoutes(runIndex))
    .route('/api', exportRoutes(runIndex, exporters))
    .route('/api', familyRoutes(families, runIndex))
    .use(serveStatic({ root: APP }))
    .onError(answerFault);

  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port }) as Server;
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new InputError(`Port ${port} ${fault}; choose another with --port, or 0 for any free one.`, { cause });
  });
  return {
    link: loginLink(`http://localhost:${(server.address() as AddressInfo).port}`, secret),
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all([runners.stopAll(), exporters.stopAll(), pool.close()]);
    },
  };
}
