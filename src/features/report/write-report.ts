import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import { wordAll } from '../../messages/index.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { compileReport } from './compile.ts';
import { layOut } from './layout.ts';
import type { Edition, Report } from './schemas.ts';
import type { Terms } from './scope.ts';

interface Input {
  view: SentView;
  terms: Terms;
  issued: Report['issued'];
  editions: (Edition & { inConsole?: boolean })[];
}

async function write(report: Report, { format, language, inConsole = false }: Input['editions'][number]) {
  if (format === 'json') return Buffer.from(JSON.stringify(wordAll(report, { language, inConsole })));
  const document = layOut(report, language);
  // Each writer is large, and is loaded only when it is asked for.
  if (format === 'xlsx') return (await import('../../formats/documents/xlsx.ts')).writeWorkbook(document);
  return (await import('../../formats/documents/docx.ts')).writeDocx(document);
}

/** The bytes of each edition, all from one reading of the program. */
export default async function writeReport({ db }: TaskContext, input: Input): Promise<Uint8Array[]> {
  const report = await compileReport(db, await receiveView(db, input.view), input.terms, input.issued);
  const files = [];
  for (const edition of input.editions) files.push(await write(report, edition));
  return files;
}
