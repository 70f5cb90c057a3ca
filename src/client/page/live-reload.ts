/** `stackdex serve` announces itself in a Server-Timing header, so that its pages stay the bytes that get deployed. */
export const RELOAD_TIMING = 'stackdex-serve';
export const RELOAD_EVENTS = '/.stackdex/events';

export function reloadOnRebuild(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!navigation?.serverTiming?.some(({ name }) => name === RELOAD_TIMING)) return;
  let events: EventSource | undefined;
  let firstBuild: string | undefined;
  // A browser allows six connections to a host, so only a tab in view holds one.
  const connect = (): void => {
    events?.close();
    if (document.hidden && firstBuild !== undefined) return;
    events = new EventSource(RELOAD_EVENTS);
    // Each connection starts with the current build's number, so a tab that was hidden catches up.
    events.onmessage = ({ data }) => {
      firstBuild ??= data;
      if (data !== firstBuild) location.reload();
      else if (document.hidden) events?.close();
    };
    events.onerror = () => events?.close();
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}
