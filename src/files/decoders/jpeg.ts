// libjpeg warns alike of harmless slips in a header and of damaged pixels, and libvips can heed all warnings or none.
// So the slips are mended here, and any warning that remains refuses the file.

const MARKER = 0xff;
const [JFIF, START_OF_SCAN, END_OF_IMAGE] = [0xe0, 0xda, 0xd9];
const SEQUENTIAL_FRAMES = [0xc0, 0xc1, 0xc9];
/** A sequential scan always holds coefficients 0 to 63, with all their bits. Some phones write zeros here. */
const WHOLE_SCAN = [0, 63, 0];
/** Where a JFIF segment has its major version, which must be 1. */
const JFIF_VERSION = 9;

/** Where the next segment starts. Stuffed zeros, restart markers and fill bytes are not segments. */
function nextSegment(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(MARKER, from); at >= 0; at = bytes.indexOf(MARKER, at + 1)) {
    const kind = bytes[at + 1];
    if (kind >= 0xc0 && kind < MARKER && (kind < 0xd0 || kind > 0xd8)) return at;
  }
  return bytes.length;
}

/** A scan without the zeros at its end. One that follows 0xff is stuffing, and stays. */
function withoutPadding(scan: Buffer): Buffer {
  const last = scan.findLastIndex((byte) => byte !== 0);
  return scan.subarray(0, last + (scan[last] === MARKER ? 2 : 1));
}

/** A JPEG without stray bytes between its segments, and with their fixed fields right. */
export function withTidyHeaders(bytes: Buffer): Buffer {
  const parts = [bytes.subarray(0, 2)];
  let isSequential = false;
  let at = nextSegment(bytes, 2);
  while (at + 4 <= bytes.length && bytes[at + 1] !== END_OF_IMAGE) {
    const kind = bytes[at + 1];
    const end = at + 2 + bytes.readUInt16BE(at + 2);
    const segment = Buffer.from(bytes.subarray(at, end));
    isSequential ||= SEQUENTIAL_FRAMES.includes(kind);
    if (kind === JFIF && segment.toString('latin1', 4, JFIF_VERSION) === 'JFIF\0') segment[JFIF_VERSION] = 1;
    if (kind === START_OF_SCAN && isSequential) segment.set(WHOLE_SCAN, segment.length - WHOLE_SCAN.length);
    parts.push(segment);
    at = nextSegment(bytes, end);
    if (kind !== START_OF_SCAN) continue;
    // libjpeg never reads past a sequential file's last pixel, but it does read a progressive file's padding.
    const scan = bytes.subarray(end, at);
    parts.push(!isSequential && bytes[at + 1] === END_OF_IMAGE ? withoutPadding(scan) : scan);
  }
  return Buffer.concat([...parts, bytes.subarray(at)]);
}

export function isJpeg(bytes: Buffer): boolean {
  return bytes[0] === MARKER && bytes[1] === 0xd8;
}
