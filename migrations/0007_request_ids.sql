-- The request that caused the job, for its log.
alter table jobs add column request_id text;
