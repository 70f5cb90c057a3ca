import { mountPlayground } from '../playground/full-page.ts';
import { editInPlace } from '../playground/in-place.ts';

globalThis.stackdexEditInPlace = editInPlace;

const root = document.querySelector<HTMLElement>('[data-playground]');
if (root) void mountPlayground(root);
