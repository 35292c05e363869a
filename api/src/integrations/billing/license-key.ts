import { createPublicKey, generateKeyPairSync, sign, verify, type KeyObject } from 'node:crypto';
import { licenseSchema, type License } from '@slipway/shared-types';

const PREFIX = 'slipway1';

/** The private key is PEM, and the public one is the value for `LICENSE_PUBLIC_KEY`. */
export function newSigningKeys(): { privateKey: string; publicKey: string } {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  return {
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    publicKey: String(publicKey.export({ format: 'jwk' }).x),
  };
}

/** A key is the prefix, the licence as JSON, and an Ed25519 signature of those two. */
export function signLicense(license: License, privateKey: KeyObject | string): string {
  const signed = `${PREFIX}.${Buffer.from(JSON.stringify(license)).toString('base64url')}`;
  return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
}

/** Mail programs break long lines, so white space does not count. */
export function readLicense(key: string, publicKey: string): License | 'malformed' | 'unsigned' {
  const [prefix, payload, signature, ...rest] = key.replaceAll(/\s/g, '').split('.');
  if (prefix !== PREFIX || !payload || !signature || rest.length > 0) return 'malformed';
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: publicKey };
  const isSigned = verify(
    null,
    Buffer.from(`${prefix}.${payload}`),
    createPublicKey({ key: jwk, format: 'jwk' }),
    Buffer.from(signature, 'base64url'),
  );
  if (!isSigned) return 'unsigned';
  const text = Buffer.from(payload, 'base64url').toString();
  return licenseSchema.safeParse(JSON.parse(text)).data ?? 'malformed';
}
