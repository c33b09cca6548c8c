// The page's policy forbids `eval`, which zod otherwise tries as soon as a schema is declared.
import * as z from 'zod';

z.config({ jitless: true });
