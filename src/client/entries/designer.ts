import { mountDesigner } from '../designer/mount.ts';

const root = document.querySelector<HTMLElement>('[data-designer]');
if (root) void mountDesigner(root);
