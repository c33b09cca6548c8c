/** A stamp of format 1 does not name the pens of a plot, but the opening tag of its last layer does. */
export function plotterOfFormat1(lastLayer: string): { pens: number; penWidth: number } | undefined {
  const found = /^<g id="pen-(\d+)".* stroke-width="([\d.]+)"/.exec(lastLayer);
  return found ? { pens: Number(found[1]), penWidth: Number(found[2]) } : undefined;
}
