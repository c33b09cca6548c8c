import type { Plugin } from 'vite';

export function licences(alsoBundled?: string[]): { gather(): Plugin; write: Plugin };
