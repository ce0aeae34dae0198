-- The rows that `onError=skip` left out of a batch, and the held file that has them until it expires.
alter table batches add column rejected_rows integer, add column rejected_file uuid;
