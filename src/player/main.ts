// The script of an exported web page. The page has no other file, so its workers run this same script.
import './no-eval.js';
import { expose } from 'comlink';
import { play } from './player.js';
import { painting } from './worker.js';

if (typeof document === 'undefined') expose(painting);
else void play(document.currentScript!.textContent);
