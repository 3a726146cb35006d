import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { Callout } from '../common/callout';
import { Logo } from '../common/logo';
import { PageSpinner } from '../common/page-spinner';

const classes = slotsOf('login');

interface LoginCardProps {
  busy?: boolean;
  withMoodle?: boolean;
  /** The accounts of sample mode. */
  sampleAccounts?: string[];
  languageSwitch?: ReactNode;
  children: ReactNode;
}

/** The login page around its form. */
export function LoginCard({
  busy = false,
  withMoodle = false,
  sampleAccounts = [],
  languageSwitch,
  children,
}: LoginCardProps) {
  const words = messages.login;
  return (
    <div className={classes.page}>
      <title>{messages.pageTitle(words.title)}</title>
      <header className={classes.header}>
        <Logo size="3.5rem" />
        <h1 className={`${classOf('heading')} ${classes.title}`} data-size="xl">
          {messages.product}
        </h1>
        <p className={classes.tagline}>{withMoodle ? words.withMoodle : words.tagline}</p>
      </header>
      <div className={classes.card}>
        <div className={classes.content} inert={busy}>
          {children}
        </div>
        {busy && <PageSpinner overlay type="dots" />}
      </div>
      {sampleAccounts.length > 0 && (
        <Callout>
          <p className={slotsOf('text').small}>
            {words.sample} <b dir="ltr">{sampleAccounts.join(', ')}</b>
          </p>
        </Callout>
      )}
      {languageSwitch && <div className={classes.header}>{languageSwitch}</div>}
      <footer className={classes.footer}>
        {words.disclaimer} {messages.translationNote}
      </footer>
    </div>
  );
}
