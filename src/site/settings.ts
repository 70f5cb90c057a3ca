export interface SiteSettings {
  title: string;
  /** The path of the logo in the site. */
  logo: string;
  /** The address of the site's root, ending in a slash. */
  url?: string;
  /** The path of the site's root on its host, starting and ending with a slash. */
  base: string;
}
