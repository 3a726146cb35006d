import { fittedPictureQuery } from '../api/pictures';
import type { Tools } from './tools';

type PictureTools = Pick<Tools, 'api' | 'queryClient' | 'deviceCache'>;

/** The best copy that the device has, or else one fetched to fit its screen, or whole if asked. */
export async function loadPicture(
  { api, queryClient, deviceCache }: PictureTools,
  ref: string,
  isWhole = false,
): Promise<string> {
  const whole = api.pictureQuery(ref);
  const wanted = isWhole ? whole : fittedPictureQuery(api, ref);
  const kept =
    (await deviceCache.read<string>(whole.queryKey)) ??
    (await deviceCache.read<string>(wanted.queryKey));
  return kept?.data ?? queryClient.query(wanted);
}
