import { CloudOff } from 'lucide-react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

/** A strip along the foot of the page. Its live region is there beforehand, or it would not be read out. */
export function OfflineNotice({ isOffline }: { isOffline: boolean }) {
  return (
    <div aria-live="polite">
      {isOffline && (
        <p className={slotsOf('appFrame').offline}>
          <CloudOff size={14} aria-hidden />
          {messages.offline}
        </p>
      )}
    </div>
  );
}
