import { absoluteUrl } from './address';
import { request, upload } from './http';

export function pictureUrl(path: string | null | undefined): string | undefined {
  return path ? absoluteUrl(path) : undefined;
}

/** A large photo is made as small as it is shown. What the browser cannot read goes as it is. */
async function shrunk(file: File, longestSide: number): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => undefined);
  const scale = image ? longestSide / Math.max(image.width, image.height) : 1;
  if (!image || scale >= 1) return file;
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 });
}

/** Without a file, it removes the picture. */
export async function changePicture(
  path: string,
  file: File | undefined,
  longestSide = 256,
): Promise<void> {
  if (!file) return request('DELETE', path);
  const form = new FormData();
  form.set('file', await shrunk(file, longestSide), file.name);
  await upload(path, form, () => undefined);
}
