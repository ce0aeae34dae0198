#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { readConfig } from '../config.ts';
import { VERSION } from '../version.ts';

// Each command loads its own code, so that `import` does not wait for the server's.
const config = () => readConfig(process.env);
const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const command = new Command('tierwatch')
  .description('Food-safety early warning from laboratory inspection records')
  .version(VERSION);

command
  .command('serve')
  .description('run the API and a worker')
  .option('--no-worker', 'leave jobs to `tierwatch worker` processes (needs DATABASE_URL)')
  .action(async ({ worker }) => (await import('./serve.ts')).serve(config(), { api: true, worker }));

command
  .command('worker')
  .description('run jobs only (needs DATABASE_URL)')
  .action(async () => (await import('./serve.ts')).serve(config(), { api: false, worker: true }));

command
  .command('migrate')
  .description('bring the database up to date, as `serve` and `worker` do at start')
  .action(async () => (await import('./serve.ts')).migrate(config()));

command
  .command('demo')
  .description('run on synthetic records, in a database that is thrown away')
  .action(async () => (await import('./demo/demo.ts')).demo(config()));

command
  .command('import')
  .description('post files to the service at TIERWATCH_URL, with the key in TIERWATCH_KEY')
  .argument('<files...>', 'CSV, XLSX, XLS, ODS, JSON or NDJSON, gzipped or not')
  .requiredOption('-p, --program <name>', 'the program, which is created if it is missing')
  .option('--dry-run', 'show how each file would be read, and store nothing')
  .addOption(
    new Option('--on-error <what>', '`skip` stores the samples that have no error').choices(['refuse', 'skip']),
  )
  .addOption(
    new Option('--mode <mode>', '`replace` drops what was said of these samples').choices(['merge', 'replace']),
  )
  .addOption(
    new Option('--history <is>', '`true` opens no alert, and `false` opens old ones too').choices(['true', 'false']),
  )
  .option('--charset <name>', 'such as gbk; unless given, it is detected')
  .option('--default <field=value>', 'a value that the files lack (repeatable)', collect)
  .option('--wait', 'wait for the training that the files start')
  .action(async (files, options) => (await import('./import.ts')).importFiles(config(), files, options));

/** A command that prints an answer of the service's, or saves it in one of these formats. */
const fetching = (name: string, description: string, formats: string) =>
  command
    .command(name)
    .description(description)
    .requiredOption('-p, --program <name>')
    .option('-o, --output <file>', `save it as ${formats}, by the file’s ending`)
    .option('--force', 'replace the file if it exists')
    .addOption(new Option('--language <language>').choices(['en', 'zh']));

const inPeriod = (dated: Command) =>
  dated
    .addOption(new Option('--year <year>').conflicts(['from', 'to']))
    .option('--from <date>')
    .option('--to <date>');

function number(text: string): number {
  if (!/^\d+(?:\.\d+)?$/.test(text)) throw new InvalidArgumentError('It is not a number.');
  return Number(text);
}

inPeriod(fetching('report', 'print a period’s main findings, or save its report', 'DOCX, XLSX or JSON'))
  .option('--uncertainty <percent>', 'such as 50%; unless given, the program’s own')
  .option('--title <title>')
  .option('--issue', 'keep it, so that it reads the same for ever')
  .addOption(
    new Option('--issued <id>', 'fetch an issued report').conflicts([
      'issue',
      'year',
      'from',
      'to',
      'uncertainty',
      'title',
    ]),
  )
  .action(async (options) => (await import('./downloads.ts')).report(config(), options));

inPeriod(fetching('alerts', 'list alerts, newest first', 'XLSX, CSV or JSON'))
  .option('--state <states>', 'such as open,acknowledged')
  .option('--kind <kinds>', 'such as result,failures')
  .action(async (options) => (await import('./downloads.ts')).alerts(config(), options));

fetching('plan', 'say which samples to take', 'XLSX, CSV or JSON')
  .option('--budget <samples>', 'how many to take', number)
  .requiredOption('--by <attributes>', 'such as food,origin')
  .option('--objective <objective>', 'failures, harm or prevalence')
  .option('--minimum <samples>', 'the fewest for each segment', number)
  .option('--cap <samples>', 'the most for each segment', number)
  .option('--random-share <share>', 'the share that is drawn by lot', number)
  .option('--date <date>', 'when it starts')
  .option('--seed <number>', 'for the lots', number)
  .option('--name <name>', 'store it under this name')
  .action(async (options) => (await import('./downloads.ts')).plan(config(), options));

command
  .command('backup')
  .description('write everything to one file, from a running service or a stopped one’s data')
  .argument('<file>')
  .option('--force', 'replace the file if it exists')
  .action(async (file, options) => (await import('./backup.ts')).backup(config(), file, options));

command
  .command('restore')
  .description('fill an empty database from a backup, while no service uses it')
  .argument('<file>')
  .option('--force', 'replace all that the database holds')
  .action(async (file, options) => (await import('./backup.ts')).restore(config(), file, options));

const keys = command.command('keys').description('manage keys through the running service');

keys
  .command('create')
  .argument('<name>', 'who holds it')
  .requiredOption('--role <role>', 'viewer, inspector, expert or admin')
  .option('--program <name>', 'hold the key to this program (repeatable)', collect)
  .option('--expires <date>', 'when it stops working')
  .action(async (name, options) => (await import('./keys.ts')).createKey(config(), name, options));

keys.command('list').action(async () => (await import('./keys.ts')).listKeys(config()));

keys
  .command('revoke')
  .argument('<id>')
  .action(async (id) => (await import('./keys.ts')).revokeKey(config(), id));

try {
  await command.parseAsync();
} catch (error) {
  // A refused connection to a host with several addresses has a code but no message.
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`tierwatch: ${message || code}`);
  process.exit(1);
}
