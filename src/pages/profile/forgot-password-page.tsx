import { useQuery } from '@tanstack/react-query';
import { KeyRound, LifeBuoy, Send } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import type { Config } from '#contract/config';
import { profileCalls } from '../../api/profile';
import { useRuntime } from '../../hooks/use-runtime';
import { LinkButton } from '../../components/common/button';
import { Name } from '../../components/common/name';
import { Page } from '../../components/common/page';
import { PageSpinner } from '../../components/common/page-spinner';
import { PageTitle } from '../../components/common/page-title';
import { ProfileSection } from '../../components/profile/profile-layout';
import { paths } from '../../domain/paths';
import { language, messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { LoadFailure } from '../shared/load-failure';
import { NewPassword } from './new-password';

const classes = slotsOf('profile');

export default function ForgotPasswordPage() {
  const words = profileWords().forgot;
  const { data: config, error, refetch } = useQuery(useRuntime().api.configQuery());
  if (!config) return error ? <LoadFailure error={error} onRetry={refetch} /> : <PageSpinner />;
  const { platform, messenger, forgotPasswordUrl, adminContact } = config;
  const bot = platform === 'campus' && messenger?.kind === 'telegram' && messenger;

  return (
    <Page width="reading">
      <PageTitle
        title={messages.login.forgot}
        backLinks={[{ label: messages.login.title, to: paths.login }]}
      />
      <div className={classes.sections}>
        {forgotPasswordUrl && (
          <ProfileSection icon={KeyRound} title={words.elsewhere}>
            <div className={classes.actions}>
              <LinkButton to={forgotPasswordUrl} external>
                {words.openElsewhere}
              </LinkButton>
            </div>
          </ProfileSection>
        )}
        {bot && <ResetByBot link={bot.link} />}
        {platform === 'campus' && (
          <ProfileSection icon={LifeBuoy} title={bot ? words.noTelegram : words.ask}>
            <p>{words.askText}</p>
            {adminContact && (
              <p className={slotsOf('text').strong}>
                <Name>{adminContact}</Name>
              </p>
            )}
          </ProfileSection>
        )}
      </div>
    </Page>
  );
}

function ResetByBot({ link }: Pick<NonNullable<Config['messenger']>, 'link'>) {
  const { api, notify } = useRuntime();
  const navigate = useNavigate();
  const words = profileWords().forgot;

  function onSaved() {
    notify({ type: 'success', text: words.done });
    void navigate(paths.login, { replace: true });
  }

  return (
    <ProfileSection icon={Send} title={words.byBot}>
      <p>{words.instructions}</p>
      {link && (
        <div className={classes.actions}>
          <LinkButton to={`${link}?start=reset-${language}`} external variant="subtle" size="sm">
            {messages.telegram.openBot}
          </LinkButton>
        </div>
      )}
      <NewPassword
        save={({ username, secret, password }) =>
          profileCalls(api).resetPassword({ username, code: secret, password })
        }
        onSaved={onSaved}
      />
    </ProfileSection>
  );
}
