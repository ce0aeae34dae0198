-- What a batch says of its samples, as compressed columns (docs/storage.md). Never updated.
-- src/core/batches/convert-entries.ts fills it from sample_entries, right after this file.
create table batch_blocks (
  batch integer not null references batches on delete cascade,
  position integer not null,
  first_day text collate "C" not null,
  last_day text collate "C" not null,
  id_hashes bytea not null,
  bytes bytea not null,
  primary key (batch, position)
);
-- Neither would shrink.
alter table batch_blocks alter column bytes set storage external, alter column id_hashes set storage external;
