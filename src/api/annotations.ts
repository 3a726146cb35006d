import type { Highlights, NoteReceipt } from '#contract/annotations';
import type { Write } from '../domain/annotations';
import type { Api } from './api';

export function sendAnnotation({ http }: Api, write: Write): Promise<NoteReceipt | Highlights> {
  const params = { id: write.questionId };
  return 'note' in write
    ? http.post('/annotations/:id/note', { params, body: write.note })
    : http.post('/annotations/:id/highlights', { params, body: write.change });
}
