/** Text that both languages convert to a number. */
export const NUMBER_TEXT = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

const OCTET = '(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)';
const IPV4 = new RegExp(`^${OCTET}(?:\\.${OCTET}){3}$`);
// Huawei Cloud writes some ids, such as a project's, without hyphens.
const UUID = /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

function isIpv6(text: string): boolean {
  return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`);
}

function isCidr(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  return IPV4.test(address) ? Number(bits) <= 32 : isIpv6(address) && Number(bits) <= 128;
}

export const FORMATS: ReadonlyMap<string, { name: string; test: (text: string) => boolean }> = new Map([
  ['uuid', { name: 'a UUID', test: (text: string) => UUID.test(text) }],
  ['ip', { name: 'an IP address', test: (text: string) => IPV4.test(text) || isIpv6(text) }],
  ['cidr', { name: 'a CIDR block such as 192.168.0.0/16', test: isCidr }],
]);
