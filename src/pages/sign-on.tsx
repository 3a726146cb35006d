import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { SignOnOffer as Offer } from '#contract/config';
import { SignOnOffer } from '../components/accounts/sign-on-offer';
import { SignOnSteps } from '../components/accounts/sign-on-steps';
import { paths } from '../domain/paths';
import { launchAddress, RETURN_FRAGMENT, SIGN_ON_SCHEME } from '../domain/sign-on';
import type { loginMachine } from '../machines/login.machine';
import { messages } from '../messages';

const newPassport = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

function allowReturn(): void {
  const address = `${location.origin}${paths.login}${RETURN_FRAGMENT}%s`;
  navigator.registerProtocolHandler(SIGN_ON_SCHEME, address);
}

/** The link opens the account for weeks, and the phone may be shared. Plain HTTP has no clipboard. */
function emptyClipboard(): void {
  if ('clipboard' in navigator) navigator.clipboard.writeText('').catch(() => undefined);
}

interface SignOnProps {
  offer: Offer;
  login: ActorRefFrom<typeof loginMachine>;
}

export default function SignOn({ offer, login }: SignOnProps) {
  const { passport, remember, failure } = useSelector(login, ({ context }) => context);
  const request = (changed: { passport: string; remember: boolean }) =>
    login.send({ type: 'signOn.requested', request: changed });

  if (!passport) {
    return (
      <SignOnOffer
        isOnlyWay={offer.isOnlyWay}
        afterWrongPassword={failure?.is('invalid_credentials')}
        onStart={() => request({ passport: newPassport(), remember: false })}
      />
    );
  }
  const canReturn = offer.canReturn && 'registerProtocolHandler' in navigator;
  return (
    <SignOnSteps
      address={launchAddress(offer.launchUrl, { passport, remember })}
      remember={remember}
      refusal={failure && messages.errors.reason(failure)}
      onRememberChange={(isOn) => request({ passport, remember: isOn })}
      onAllowReturn={canReturn ? allowReturn : undefined}
      onSubmit={(credentials) => {
        emptyClipboard();
        login.send({ type: 'signOn.replied', credentials });
      }}
      onCancel={() => login.send({ type: 'signOn.cancelled' })}
    />
  );
}
