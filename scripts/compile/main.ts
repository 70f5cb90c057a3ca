import { rmSync } from 'node:fs';
import { bundleBrowserCode, bundleNodeCode, copyWasm } from './bundles.ts';

rmSync('lib', { recursive: true, force: true });
copyWasm();
await Promise.all([bundleNodeCode(), bundleBrowserCode()]);
