/** Through the API, because Astro's own command refuses to start on Node 20. */
export async function compilePages(): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const { build } = await import('astro');
  await build({ logLevel: 'warn' });
}
