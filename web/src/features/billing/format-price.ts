/** Stripe counts these in hundredths although they have no coins that small. */
const IN_HUNDREDTHS = new Set(['isk', 'ugx', 'huf', 'twd']);

/** The amount is in the currency's smallest unit, as Stripe gives it. */
export function formatPrice(amount: number, currency: string): string {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  const { maximumFractionDigits = 2 } = format.resolvedOptions();
  return format.format(amount / 10 ** (IN_HUNDREDTHS.has(currency) ? 2 : maximumFractionDigits));
}
