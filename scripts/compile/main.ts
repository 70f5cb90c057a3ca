import { cpSync, rmSync } from 'node:fs';
import { packBuiltinCatalogs } from './builtin.ts';
import { bundleBrowserCode, bundleNodeCode } from './bundles.ts';
import { writeThirdPartyLicences } from './licences.ts';
import { compilePackageParts } from './package-template.ts';
import { compilePages } from './pages.ts';

rmSync('lib', { recursive: true, force: true });
cpSync('src/styles/logo.svg', 'lib/logo.svg');
const bundled = await Promise.all([bundleNodeCode(), bundleBrowserCode(), compilePages()]);
writeThirdPartyLicences(bundled.flat());
await compilePackageParts();
await packBuiltinCatalogs();
