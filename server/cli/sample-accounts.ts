import type { DataDir } from './data-dir';

export declare const SAMPLE_ACCOUNTS: { username: string; about: string }[];
export declare function seedSampleAccounts(data: DataDir): Promise<void>;
