import { useParams } from 'react-router-dom';

export function useIdParam(): string {
  return useParams().id ?? '';
}
