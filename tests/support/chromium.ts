import which from 'which';

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM_PATH ||
    names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ||
    undefined
  );
}
