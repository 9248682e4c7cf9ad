import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { ApiError, api } from '../../../../ui/api.ts';
import { FileDrop } from '../../../../ui/file-drop.tsx';
import { Loaded } from '../../../../ui/loaded.tsx';
import { useMessages } from '../../../../ui/locale.ts';
import { Notice } from '../../../../ui/notice.tsx';
import { Page } from '../../../../ui/page.tsx';
import { useAction } from '../../../../ui/use-action.ts';
import { useResource } from '../../../../ui/use-resource.ts';
import { MAX_REPLAY_BYTES, type Replay } from '../../contract.ts';
import { replayMessages } from '../../messages/replay.ts';
import { BackToHistory, ReplayPlayer } from './replay-player.tsx';

const MAX_MEGABYTES = MAX_REPLAY_BYTES / 1024 / 1024;

export function ReplayPage(): JSX.Element {
  const { code } = useParams();
  return code ? <StoredReplay key={code} code={code} /> : <ReplayFromFile />;
}

function StoredReplay({ code }: { code: string }): JSX.Element {
  const t = useMessages(replayMessages);
  const replay = useResource<Replay>(`/api/pvp/${encodeURIComponent(code)}/replay`);
  if (replay.data) return <ReplayPlayer replay={replay.data} code={code} />;
  return (
    <Page title={t.title} width="narrow">
      <Loaded resource={replay} />
      {replay.error && <BackToHistory />}
    </Page>
  );
}

function ReplayFromFile(): JSX.Element {
  const t = useMessages(replayMessages);
  const [replay, setReplay] = useState<Replay>();
  const open = useAction(
    async (file: File) => {
      if (file.size > MAX_REPLAY_BYTES)
        throw new ApiError(413, { error: 'TOO_LARGE', message: t.tooLarge(MAX_MEGABYTES) });
      setReplay(await api.upload<Replay>('/api/pvp/replays/open', file));
    },
    { quiet: true },
  );
  if (replay) return <ReplayPlayer replay={replay} />;
  return (
    <Page title={t.title} width="narrow">
      <FileDrop
        label={t.choose}
        hint={t.fileHint(MAX_MEGABYTES)}
        accept=".json,application/json"
        busy={open.busy}
        onFile={open.run}
      />
      {open.error && (
        <Notice tone="danger" title={t.notOpened}>
          {open.error.message}
        </Notice>
      )}
      <BackToHistory />
    </Page>
  );
}
