-- Each lane has its own queue. The size of an upload that already waits is not known, so it counts as large.
alter table jobs add column lane text not null default 'training';
update jobs set lane = case kind when 'scan' then 'alerts' else 'large-upload' end where kind in ('scan', 'ingest');
alter table jobs alter column lane drop default;

-- Workers now send pending deliveries without a job. These jobs held nothing of their own.
delete from jobs where kind = 'delivery';

alter table idempotency_keys add column created_at timestamptz not null default now();
