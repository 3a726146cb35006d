import type { CoursePlatform } from '../platforms/platform';
import type { DataDir } from './data-dir';
import type { Settings } from './settings';

export declare function choosePlatform(settings: Settings, data: DataDir): Promise<CoursePlatform>;
