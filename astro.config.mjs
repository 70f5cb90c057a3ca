import { defineConfig, passthroughImageService } from 'astro/config';

/** Compiles the pages once, into a module that `stackdex build` calls for each page. See docs/architecture.md. */
const renderer = {
  name: 'stackdex-renderer',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'stackdex-renderer',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('./src/site/renderer.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

export default defineConfig({
  output: 'server',
  adapter: renderer,
  outDir: 'lib/renderer',
  cacheDir: '.astro/cache',
  image: { service: passthroughImageService() },
  vite: { cacheDir: '.astro/vite', ssr: { noExternal: true, external: ['satteri'] } },
});
