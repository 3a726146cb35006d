import { Camera, FileImage, FileText, Paperclip, Trash2 } from 'lucide-react';
import { useId, useRef, type ChangeEvent } from 'react';
import { hasAllowedType, type EssayFile, type FileRules } from '#contract/essay-rules';
import type { FileProblem } from '../../../../domain/essays';
import type { SaveState } from '../../../../domain/outbox';
import { essayWords } from '../../../../messages/essays';
import { formatFileSize } from '../../../../messages/format';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { Callout } from '../../../common/callout';
import { Spinner } from '../../../common/spinner';
import { SaveIndicator } from '../../save-indicator';

const classes = slotsOf('attachedFiles');

interface AttachedFilesProps {
  files: { file: EssayFile; state: SaveState }[];
  rules: FileRules;
  locked: boolean;
  isPreparing: boolean;
  /** The name of the file that is being fetched. */
  opening?: string;
  problems: FileProblem[];
  onChoose: (files: File[]) => void;
  onOpen: (file: EssayFile) => void;
  onRemove: (file: EssayFile) => void;
}

/** An essay's files, each with where it is, and the ways to add one. */
export function AttachedFiles(props: AttachedFilesProps) {
  const { files, rules, locked, opening, problems, onOpen, onRemove } = props;
  const words = essayWords();
  const titleId = useId();
  const root = useRef<HTMLDivElement>(null);
  const maxSize = formatFileSize(rules.maxBytes);

  return (
    <div ref={root} role="group" aria-labelledby={titleId} className={classes.root} tabIndex={-1}>
      <div>
        <p id={titleId} className={slotsOf('answer').prompt}>
          {words.files}
        </p>
        {!locked && (
          <p className={classes.note}>
            {words.limits(rules.max, maxSize)} {rules.min > 0 && words.required(rules.min)}{' '}
            {rules.types.length > 0 && (
              <>
                {words.types} <bdi dir="ltr">{rules.types.join(' ')}</bdi>
              </>
            )}
          </p>
        )}
      </div>
      {locked && files.length === 0 && <p className={classes.note}>{words.noFiles}</p>}
      {files.length > 0 && (
        <ul className={classes.list}>
          {files.map(({ file, state }) => {
            const Icon = /\.(jpe?g|png|gif|webp)$/i.test(file.name) ? FileImage : FileText;
            return (
              <li key={file.name} className={classes.row}>
                {opening === file.name ? (
                  <Spinner type="bars" size="1.5rem" />
                ) : (
                  <Icon aria-hidden />
                )}
                <div className={classes.about}>
                  <Button
                    unstyled
                    className={classes.name}
                    aria-label={words.open(file.name)}
                    onClick={() => onOpen(file)}
                  >
                    <bdi>{file.name}</bdi>
                  </Button>
                  <span className={classes.facts}>
                    <span>{formatFileSize(file.size)}</span>
                    {(!locked || state !== 'saved') && <SaveIndicator state={state} />}
                  </span>
                </div>
                {!locked && (
                  <Button
                    variant="ghost"
                    size="icon"
                    tone="neutral"
                    aria-label={words.remove(file.name)}
                    onClick={() => {
                      // Its button is about to go, and the keyboard would lose its place.
                      root.current?.focus();
                      onRemove(file);
                    }}
                  >
                    <Trash2 size={20} aria-hidden />
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {problems.length > 0 && (
        <Callout kind="alert">
          {problems.map(({ name, kind }, at) => (
            <p key={at} className={classes.problem}>
              {words.problems[kind](name, maxSize)}
            </p>
          ))}
        </Callout>
      )}
      {!locked && <Pickers {...props} />}
    </div>
  );
}

function Pickers({ files, rules, isPreparing, onChoose }: AttachedFilesProps) {
  const words = essayWords();
  const chooser = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);
  if (files.length >= rules.max) return <p className={classes.note}>{words.full}</p>;

  const takesPhotos = ['.jpg', '.jpeg', '.png'].some((ending) => hasAllowedType(rules, ending));
  // A photo of any kind will do, since it is redrawn as one that the essay takes.
  const types = rules.types.length > 0 && takesPhotos ? [...rules.types, 'image/*'] : rules.types;
  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    // Or choosing the same file again would not count as a change.
    target.value = '';
    if (chosen.length > 0) onChoose(chosen);
  }
  const input = { type: 'file', hidden: true, onChange: choose };

  return (
    <div className={classes.pickers}>
      <input {...input} ref={chooser} aria-label={words.choose} accept={types.join()} multiple />
      <Button
        variant="outline"
        size="sm"
        busy={isPreparing}
        onClick={() => chooser.current?.click()}
      >
        {!isPreparing && <Paperclip aria-hidden />}
        {words.choose}
      </Button>
      {takesPhotos && (
        <span className={classes.camera}>
          <input {...input} ref={camera} accept="image/*" capture="environment" />
          <Button
            variant="outline"
            size="sm"
            disabled={isPreparing}
            onClick={() => camera.current?.click()}
          >
            <Camera aria-hidden />
            {words.takePhoto}
          </Button>
        </span>
      )}
    </div>
  );
}
