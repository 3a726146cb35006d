import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { ClipboardPaste, FileUp, Upload, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { contentWords } from '../../../messages/admin/content';
import { Button } from '../../common/button';
import { FormField } from '../../common/form-field';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';
import { ProgressBar } from '../../common/progress-bar';
import { submitWith } from '../../common/submit-with';
import { TextField } from '../../common/text-field';
import { SelectField } from '../../study/select';
import { FileInput } from '../file-input';
import { Textarea } from './textarea';

/** No section's name, since those are trimmed. */
const NEW = ' ';

interface UploadPanelProps {
  /** The names of the course's sections. Left out where it can have none. */
  sections?: string[];
  /** Takes the buttons' place while a file is under way. */
  status?: ReactNode;
  onChoose: (files: File[], purpose: 'paper' | 'lecture', section: string) => void;
}

export function UploadPanel({ sections, status, onChoose }: UploadPanelProps) {
  const words = contentWords.upload;
  const [chosen, setChosen] = useState(sections?.[0] ?? '');
  const [newName, setNewName] = useState('');
  const [pasted, setPasted] = useState<string | null>(null);
  const section = chosen === NEW ? newName.trim() : chosen;
  const named = [...new Set(sections)].map((name): [string, string] => [name, name]);
  const general: [string, string][] =
    sections?.length && chosen !== '' ? [] : [['', words.general]];

  return (
    <Panel as="section" density="snug" stacked gap="4">
      <Heading>{words.title}</Heading>
      {sections && (
        <SelectField
          label={words.section}
          options={[...general, ...named, [NEW, words.newSection]]}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {chosen === NEW && (
        <TextField
          label={words.sectionName}
          dir="auto"
          maxLength={200}
          value={newName}
          onChange={setNewName}
        />
      )}
      {status ?? (
        <Flex wrap="wrap" gap="2" css={{ '& > button': { flex: '1 1 auto' } }}>
          <FileButton
            icon={FileUp}
            label={words.paper}
            isMain
            onChoose={(files) => onChoose(files, 'paper', section)}
          />
          <Button
            variant="outline"
            aria-expanded={pasted !== null}
            onClick={() => setPasted(pasted === null ? '' : null)}
          >
            <ClipboardPaste aria-hidden />
            {words.paste}
          </Button>
          <FileButton
            icon={Upload}
            label={words.lectures}
            multiple
            onChoose={(files) => onChoose(files, 'lecture', section)}
          />
        </Flex>
      )}
      {pasted !== null && !status && (
        <Stack
          as="form"
          gap="3"
          onSubmit={submitWith(() => onChoose([new File([pasted], '')], 'paper', section))}
        >
          <FormField label={words.pasteLabel} required>
            <Textarea
              autoFocus
              dir="auto"
              minHeight="12rem"
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
          </FormField>
          <Button type="submit">{words.read}</Button>
        </Stack>
      )}
      <Text textStyle="note">{words.hint}</Text>
    </Panel>
  );
}

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  isMain?: boolean;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

function FileButton({ icon: Icon, label, isMain, multiple, onChoose }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant={isMain ? 'solid' : 'outline'} onClick={() => input.current?.click()}>
        <Icon aria-hidden />
        {label}
      </Button>
      <FileInput ref={input} aria-label={label} multiple={multiple} onChoose={onChoose} />
    </>
  );
}

interface UploadStatusProps {
  name: string;
  text: string;
  /** From 0 to 1, or null while the server works. Left out when it has stopped. */
  progress?: number | null;
  /** How many files follow it. */
  more: number;
  /** What can be done about it. */
  children?: ReactNode;
}

export function UploadStatus({ name, text, progress, more, children }: UploadStatusProps) {
  const words = contentWords.upload;
  const hasStopped = progress === undefined;
  return (
    <Stack
      gap="2"
      padding="3"
      borderRadius="md"
      bg={hasStopped ? 'warning.subtle' : 'bg.muted'}
      overflowWrap="anywhere"
    >
      <Text fontWeight="medium">
        <Name>{name || words.pasted}</Name>
      </Text>
      {!hasStopped && <ProgressBar label={name || words.pasted} value={progress} />}
      <Text role={hasStopped ? 'alert' : 'status'} key={String(hasStopped)} fontSize="sm">
        {text} {more > 0 && `(${words.more(more)})`}
      </Text>
      <Flex justify="end" wrap="wrap" gap="2">
        {children}
      </Flex>
    </Stack>
  );
}
