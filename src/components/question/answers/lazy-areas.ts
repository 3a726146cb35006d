/** One download, made only when a question needs one of these. */

export { ClozeAnswer } from './cloze';
export { DragImageAnswer } from './placing/drag-image';
export { DragWordsAnswer } from './placing/drag-words';
export { MarkersAnswer } from './placing/markers';
export { MarkersPreview } from './placing/markers-preview';
export { OrderingAnswer } from './placing/ordering';
export { QuantityAnswer } from './quantity';
