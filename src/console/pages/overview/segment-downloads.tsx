import { addressOf } from '../../api/files.ts';
import { Downloads } from '../../components/downloads.tsx';
import { useProgram } from '../../session/session.ts';
import type { Question } from './segments.ts';

/** All the segments of a question, however few of them its panel shows. */
export function SegmentDownloads({ query }: { query: Question }) {
  const address = addressOf('/v1/programs/{name}/risk', { path: { name: useProgram() }, query });
  return <Downloads size="compact-xs" address={address} />;
}
