import { queryOptions } from '@tanstack/react-query';
import { WHOLE_SIZE_HEADER } from '#contract/constants';
import { pictureWidthFor, withWholeSize } from '../domain/pictures';
import type { Api } from './api';
import { toDataUri } from './files';

/** A picture no larger than this screen shows it in a page. */
export const fittedPictureQuery = ({ fetchBlob }: Api, ref: string) =>
  queryOptions({
    queryKey: ['fitted-picture', ref],
    async queryFn() {
      const query = { ref, width: pictureWidthFor(screen.width, devicePixelRatio) };
      let wholeSize = '';
      const onReply = ({ headers }: Response) => (wholeSize = headers.get(WHOLE_SIZE_HEADER) ?? '');
      const address = await toDataUri(await fetchBlob('/files', { query, onReply }));
      return wholeSize ? withWholeSize(address, wholeSize) : address;
    },
    staleTime: Infinity,
    meta: { keepOffline: true },
  });
