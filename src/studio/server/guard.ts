import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * Answers only its own page. Another site can reach a loopback port in two ways: under a name of its own that it points
 * there, which the Host shows, or by a request from its page, which the Origin or Sec-Fetch-Site shows.
 */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = context.req.header();
  const isOwn = ['none', 'same-origin'].includes(site) || context.req.path === '/';
  if (LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`) && isOwn) return next();
  return context.json({ error: 'The studio answers only its own page, at localhost.' }, 403);
};

/** Keeps the page from every other host. Havok's bindings and zod compile functions, and charts carry their styles. */
export const contentPolicy: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  referrerPolicy: 'same-origin',
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'", "'unsafe-eval'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:'],
    frameAncestors: ["'none'"],
  },
});
