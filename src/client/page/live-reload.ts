/** `stackdex serve` announces itself in a Server-Timing header, so that its pages stay the bytes that get deployed. */
export const RELOAD_TIMING = 'stackdex-serve';
export const RELOAD_EVENTS = '/.stackdex/events';

export function reloadOnRebuild(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!navigation?.serverTiming?.some(({ name }) => name === RELOAD_TIMING)) return;
  // A browser allows six connections to a host, so only a tab in view holds one.
  let events: EventSource | undefined;
  const followVisibility = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(RELOAD_EVENTS);
    events.onmessage = () => location.reload();
    events.onerror = () => events?.close();
  };
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();
}
