/** A plot whose stamp is of format 1 or 2 has averages of its colours as inks, which only its layers name. */
export function inksOfFormat2(svg: Buffer): string[] {
  const inks: string[] = [];
  for (let at = svg.indexOf('<g id="pen-'); at >= 0; at = svg.indexOf('<g id="pen-', at + 1)) {
    const ink = /^[^>]* inkscape:label="\d+ (#[0-9a-f]{6})"/.exec(svg.toString('latin1', at, at + 200))?.[1];
    if (ink) inks.push(ink);
  }
  return inks;
}
