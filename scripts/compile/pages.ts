/** Gives the paths of the bundled modules. It uses the API, because Astro's own command refuses to start on Node 20. */
export async function compilePages(): Promise<string[]> {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const { build } = await import('astro');
  const modules: string[] = [];
  const listModules = {
    name: 'list-modules',
    moduleParsed: ({ id }: { id: string }): void => void modules.push(id),
  };
  await build({ logLevel: 'warn', vite: { plugins: [listModules] } });
  return modules;
}
