import { OfflineCopy } from '../offline/offline-copy.ts';

globalThis.stackdexOffline = (container, step) => new OfflineCopy(container)[step]();
