import type { SignOnOffer } from '#contract/config';
import type { SignOnProof } from '#contract/users';

export interface PlatformAccounts {
  /** The platform's own page for that, if it keeps the passwords. */
  readonly forgotPasswordUrl?: string;
  /** Refuses with `invalid_credentials`, alike for an unknown name and a wrong password. */
  signIn(username: string, password: string): Promise<Account>;
  /** Signing in on the platform's own page, where it has one. */
  readonly signOn?: {
    readOffer(): Promise<SignOnOffer | undefined>;
    /** Refuses with `sign_on_mismatch` or `sign_on_refused`. */
    confirm(proof: SignOnProof): Promise<Account>;
  };
  /** The student's full name, if the platform knows it. */
  readName(account: Account): Promise<string | null>;
  /** What the adapter itself keeps about the student, by table, without secrets or keys. */
  readRecords(account: Account): Promise<Record<string, object[]>>;
  /** Deletes all that the adapter itself keeps about the student. A remote platform is untouched. */
  forgetAccount(account: Account): Promise<void>;
}

/** A student as the platform knows them. */
export interface Account {
  id: string;
  username: string;
  /** What the adapter needs to act for them, such as Moodle's token. Stored encrypted. */
  credential: string;
  /** That of the client now asking for them, 0 if left out. It limits the quizzes they can sit. */
  apiLevel?: number;
}
