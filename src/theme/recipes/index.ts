/** The recipes that are compiled into the static stylesheet. */

export * from './accounts';
export * from './answers';
export * from './attempt';
export * from './behaviours';
export * from './catalogue';
export * from './content';
export * from './controls';
export * from './dragging';
export * from './essay';
export * from './grades';
export * from './highlighting';
export * from './home';
export * from './lectures';
export * from './loading';
export * from './overlays';
export * from './profile';
export * from './question';
export * from './quiz';
export * from './reading';
export * from './reminders';
export * from './review';
export * from './rich-text';
export * from './shell';
export * from './standing';
export * from './study';
export * from './typography';
