import { Check, CircleHelp, Contrast, Minus, PenLine, X, type LucideIcon } from 'lucide-react';
import { AnswerStatus } from '../../domain/answer-status';

const icons: Partial<Record<AnswerStatus, LucideIcon>> = {
  [AnswerStatus.correct]: Check,
  [AnswerStatus.incorrect]: X,
  [AnswerStatus.partial]: Contrast,
  [AnswerStatus.notAnswered]: Minus,
  [AnswerStatus.manual]: PenLine,
  [AnswerStatus.unavailable]: CircleHelp,
};

/** Says in shape what a grading colour says. There is none before grading. */
export function StatusIcon({ status, size = 16 }: { status: AnswerStatus; size?: number }) {
  const Icon = icons[status];
  return Icon ? <Icon size={size} strokeWidth={2.5} aria-hidden /> : null;
}
