/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export function coverForm(bytes = PNG) {
  const form = new FormData();
  form.append('file', new Blob([bytes], { type: 'image/png' }), 'cover.png');
  return form;
}
