import { Download } from 'lucide-react';
import { Button, type ButtonProps } from '../../components/common/button';
import { provideFileDownload, type Obtain } from '../../effects/file-download';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';

export function DownloadButton({ obtain, children, ...look }: ButtonProps & { obtain: Obtain }) {
  const [snapshot, send] = usePageMachine(provideFileDownload(useRuntime(), obtain));
  const busy = snapshot.matches('downloading');
  return (
    <Button {...look} busy={busy} onClick={() => send({ type: 'requested' })}>
      {!busy && <Download aria-hidden />}
      {children}
    </Button>
  );
}
