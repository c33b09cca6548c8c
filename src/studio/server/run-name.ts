import * as z from 'zod';
import { isScratch } from '../../files/scratch.js';

const LONGEST_BYTES = 255;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}]|[. ]$/u;
/** Windows keeps these for devices, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** A name that a folder can have on Linux, macOS and Windows alike. */
export const runName: z.ZodType<string> = z
  .string()
  .refine((name) => name !== '' && !FORBIDDEN.test(name), {
    error: 'a name for a folder, with none of < > : " / \\ | ? * and no dot or space at its end',
  })
  .refine((name) => Buffer.byteLength(name) <= LONGEST_BYTES, { error: `at most ${LONGEST_BYTES} bytes long` })
  .refine((name) => !DEVICE.test(name), { error: 'a name that Windows does not keep for a device' })
  .refine((name) => !isScratch(name), { error: 'unlike the names of temporary folders' });
