import ipaddr from 'ipaddr.js';

const HOST_NAME = /^[a-z\d]([a-z\d.-]*[a-z\d])?$/;

export function isAllowEntry(entry: string): boolean {
  return ipaddr.isValidCIDR(entry) || ipaddr.isValid(entry) || HOST_NAME.test(entry);
}

function covers(entry: string, host: string, address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  if (ipaddr.isValid(entry)) return ipaddr.process(entry).toString() === address.toString();
  if (!ipaddr.isValidCIDR(entry)) return entry === host.toLowerCase();
  const range = ipaddr.parseCIDR(entry);
  return range[0].kind() === address.kind() && address.match(range);
}

/** Whether `host`, which resolved to `ip`, is public, or is listed by name, address or range. */
export function mayDial(host: string, ip: string, allowed: readonly string[]): boolean {
  const address = ipaddr.process(ip);
  return address.range() === 'unicast' || allowed.some((entry) => covers(entry, host, address));
}
