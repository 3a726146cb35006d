import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';

/**
 * A form's fields, copied to the address's query so that they survive a reload and the way back.
 * They are read from it only once, since it lags behind typing.
 */
export function useFormInAddress<Fields>(
  read: (params: URLSearchParams) => Fields,
  write: (fields: Fields) => string,
) {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const [fields, setFields] = useState(() => read(params));
  function change(changed: Fields): void {
    setFields(changed);
    void navigate({ search: write(changed) }, { replace: true });
  }
  return [fields, change] as const;
}
