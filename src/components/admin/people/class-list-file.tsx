import { Flex, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import type { FileRemark } from '#contract/people';
import { peopleWords } from '../../../messages/admin/people';
import { Button } from '../../common/button';
import { Callout } from '../../common/callout';
import { Panel } from '../../common/panel';
import { submitWith } from '../../common/submit-with';
import { TextField } from '../../common/text-field';
import { FileInput } from '../file-input';
import { RemarkList } from '../remark-list';

interface ClassListFileProps {
  /** The one that was chosen last, until the page is left. */
  file?: File;
  /** That of the file whose preview is shown. */
  previewed?: string;
  problems: FileRemark[];
  busy?: boolean;
  /** `column` is the heading of the usernames, where it has been given. */
  onChoose: (file: File, column?: string) => void;
}

/** Takes a class list, and says what is wrong with one that was refused. */
export function ClassListFile({ file, previewed, problems, busy, onChoose }: ClassListFileProps) {
  const words = peopleWords.classList;
  const input = useRef<HTMLInputElement>(null);
  const [column, setColumn] = useState('');
  const read = (chosen?: File) => chosen && onChoose(chosen, column.trim() || undefined);
  const label = previewed ? words.another : words.choose;
  return (
    <Panel
      display="grid"
      gap="4"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        read(event.dataTransfer.files[0]);
      }}
    >
      <Flex align="center" wrap="wrap" gap="3">
        <Text
          flex="1 1 14rem"
          color={previewed ? 'fg' : 'fg.muted'}
          fontSize="sm"
          overflowWrap="anywhere"
        >
          {previewed ? <bdi>{previewed}</bdi> : words.formats}
        </Text>
        <Button
          variant={previewed ? 'outline' : 'solid'}
          busy={busy}
          onClick={() => input.current?.click()}
        >
          {!busy && <FileUp aria-hidden />}
          {busy ? words.reading : label}
        </Button>
      </Flex>
      <FileInput ref={input} aria-label={words.choose} onChoose={([chosen]) => read(chosen)} />
      {file && !busy && problems.length > 0 && (
        <Callout kind="alert" title={words.refused(file.name)}>
          <RemarkList remarks={problems} />
        </Callout>
      )}
      {file && (
        <details>
          <Text as="summary" paddingBlock="1" color="primary.fg" fontSize="sm" cursor="pointer">
            {words.columnHint}
          </Text>
          <Flex as="form" align="end" gap="2" marginTop="2" onSubmit={submitWith(() => read(file))}>
            <TextField
              label={words.column}
              dir="auto"
              maxLength={200}
              value={column}
              onChange={setColumn}
            />
            <Button type="submit" variant="subtle">
              {words.readAgain}
            </Button>
          </Flex>
        </details>
      )}
    </Panel>
  );
}
