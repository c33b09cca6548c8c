import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';

const COOKIE_SECONDS = 365 * 24 * 3600;
const REFUSAL =
  'This studio is private. Open the whole link that "bowerbird studio" printed when it started, with its ?secret=. If the studio is not yours, start your own with: npx bowerbird studio --port 0';

/** The link that admits a browser to the studio at `origin`. */
export function loginLink(origin: string, secret: string): string {
  return `${origin}/?secret=${secret}`;
}

/** Exchanges the secret in the link for a cookie, and answers only those who have that. */
export function ownerOnly(secret: string): MiddlewareHandler {
  // All ports of a host share their cookies. Named after its secret, one user's cookie does not replace another's.
  const cookie = `bowerbird-${createHash('sha256').update(secret).digest('hex').slice(0, 8)}`;
  const isSecret = async (given?: string): Promise<boolean> => given !== undefined && timingSafeEqual(given, secret);

  return async (context, next) => {
    const isFront = context.req.path === '/';
    const offered = isFront ? context.req.query('secret') : undefined;
    if (!(await isSecret(getCookie(context, cookie))) && !(await isSecret(offered))) {
      const isPage = isFront || context.req.header('accept')?.includes('text/html');
      return isPage ? context.text(REFUSAL, 403) : context.json({ error: REFUSAL }, 403);
    }
    if (offered === undefined) return next();
    // With Strict, a link that is clicked on another site, such as a terminal in a browser, would arrive without it.
    setCookie(context, cookie, secret, { httpOnly: true, sameSite: 'Lax', maxAge: COOKIE_SECONDS });
    // The browser keeps the link's fragment, which names the view.
    return context.redirect('/', 303);
  };
}
