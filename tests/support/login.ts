/** Follows the link that a studio printed, as a browser would. It returns the studio's address, and the Cookie header for it. */
export async function logIn(link) {
  const { headers } = await fetch(link, { redirect: 'manual' });
  return { url: new URL(link).origin, cookie: headers.get('set-cookie').split(';')[0] };
}
