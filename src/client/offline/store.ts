// Where a site's offline copy lives. The page and the service worker both use this.

/** The version that the service worker serves. */
export interface Copy {
  version: string;
  files: number;
  storedFiles: number;
  storedBytes: number;
}

export function isWhole(copy: Copy | undefined): boolean {
  return copy !== undefined && copy.storedFiles === copy.files;
}

/** Each version has a cache, and one small record says which is in use, so a switch is all or nothing. */
export class Store {
  /** The site's address, ending in a slash. */
  readonly root: string;
  /** An address has no spaces, so no site's prefix can begin another's on the same origin. */
  readonly prefix: string;

  constructor(root: string) {
    this.root = root;
    this.prefix = `stackdex ${root} `;
  }

  url(path: string): string {
    return this.root + path.split('/').map(encodeURIComponent).join('/');
  }

  open(version: string): Promise<Cache> {
    return caches.open(this.prefix + version);
  }

  read(version: string, path: string): Promise<Response | undefined> {
    return caches.match(this.url(path), { cacheName: this.prefix + version });
  }

  async current(): Promise<Copy | undefined> {
    return (await this.read('current', ''))?.json();
  }

  async use(copy: Copy): Promise<void> {
    await (await this.open('current')).put(this.root, Response.json(copy));
  }

  /** Deletes every cache of this site but those named. */
  async keepOnly(versions: readonly (string | undefined)[]): Promise<void> {
    const kept = versions.map((version) => this.prefix + version);
    const names = (await caches.keys()).filter(
      (name) => name.startsWith(this.prefix) && !kept.includes(name),
    );
    await Promise.all(names.map((name) => caches.delete(name)));
  }
}
