import { Building2 } from 'lucide-react';
import { signOnWords } from '../../messages/sign-on';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';

interface SignOnOfferProps {
  /** There is no password form above it. */
  isOnlyWay?: boolean;
  afterWrongPassword?: boolean;
  onStart: () => void;
}

export function SignOnOffer({ isOnlyWay, afterWrongPassword, onStart }: SignOnOfferProps) {
  const words = signOnWords();
  return (
    <div className={slotsOf('login').form}>
      {afterWrongPassword ? (
        <Callout kind="alert">{words.noPassword}</Callout>
      ) : (
        !isOnlyWay && <p className={slotsOf('signOn').or}>{words.or}</p>
      )}
      <Button variant={isOnlyWay ? undefined : 'outline'} onClick={onStart}>
        <Building2 size={18} aria-hidden />
        {words.start}
      </Button>
    </div>
  );
}
