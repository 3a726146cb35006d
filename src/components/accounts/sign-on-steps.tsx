import { useState } from 'react';
import { readSignOnLink, type SignOnReply } from '../../domain/sign-on';
import { messages } from '../../messages';
import { signOnWords } from '../../messages/sign-on';
import { slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';
import { CheckField } from '../common/check-field';
import { submitWith } from '../common/submit-with';
import { TextField } from '../common/text-field';
import { VERBATIM } from '../common/verbatim';

const classes = slotsOf('signOn');

interface SignOnStepsProps {
  /** The faculty's page. */
  address: string;
  remember: boolean;
  /** Why the last link was refused. */
  refusal?: string;
  onRememberChange: (remember: boolean) => void;
  /** Given where the browser and the site can both bring the student back without a paste. */
  onAllowReturn?: () => void;
  onSubmit: (reply: SignOnReply) => void;
  onCancel: () => void;
}

export function SignOnSteps(props: SignOnStepsProps) {
  const { address, remember, refusal, onRememberChange, onAllowReturn, onSubmit, onCancel } = props;
  const words = signOnWords();
  const [link, setLink] = useState('');
  const reply = readSignOnLink(link);

  return (
    <form
      className={slotsOf('login').form}
      aria-label={words.start}
      onSubmit={submitWith(() => reply && onSubmit(reply))}
    >
      <h2 className={slotsOf('text').strong}>{words.start}</h2>
      {onAllowReturn && (
        <div className={classes.step}>
          <Button variant="outline" size="sm" onClick={onAllowReturn}>
            {words.allowReturn}
          </Button>
          <p className={slotsOf('text').note}>{words.returnHint}</p>
        </div>
      )}
      <ol className={classes.steps}>
        <li>
          <div className={classes.step}>
            {words.openStep}
            <LinkButton to={address} external variant="subtle" size="sm">
              {words.open}
            </LinkButton>
          </div>
        </li>
        <li>
          <div className={classes.step}>
            {words.copyStep}
            <samp className={classes.sample} lang="en" dir="ltr">
              {words.moodlesLink}
            </samp>
          </div>
        </li>
        <li>{words.pasteStep}</li>
      </ol>
      <TextField
        label={words.link}
        hint={words.secret}
        error={link.trim() && !reply ? words.notALink : refusal}
        {...VERBATIM}
        dir="ltr"
        autoComplete="off"
        value={link}
        onChange={setLink}
      />
      <div className={slotsOf('login').options}>
        <CheckField
          label={messages.login.remember}
          checked={remember}
          onChange={onRememberChange}
        />
      </div>
      <Button type="submit" disabled={!reply}>
        {messages.login.submit}
      </Button>
      <Button variant="ghost" onClick={onCancel}>
        {words.back}
      </Button>
    </form>
  );
}
