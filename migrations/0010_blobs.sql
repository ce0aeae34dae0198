-- One table holds all large values, in parts. Spectra are the largest, so their table becomes it and is not copied.
alter table spectral_parts rename to blobs;
alter table blobs rename column content to name;
alter table blobs rename constraint spectral_parts_pkey to blobs_pkey;
-- A blob with no expiry is kept until its owner deletes it.
alter table blobs add column media_type text, add column expires_at timestamptz;
update blobs set expires_at = created_at + interval '1 hour'
where owner not in (select id from spectral_datasets union all select id from spectral_models);
alter table blobs drop column created_at;
create index on blobs (expires_at) where expires_at is not null;

insert into blobs (owner, name, part, bytes, media_type, expires_at)
select id, 'program ' || program_id, part, bytes, media_type, created_at + interval '720 hours' from held_files;
drop table held_files;

alter table forecasts add column id uuid not null default gen_random_uuid();
insert into blobs (owner, name, part, bytes)
select id, 'history', part, bytes
from forecast_histories history join forecasts on (forecasts.program_id, number) = (history.program_id, forecast);
drop table forecast_histories;
