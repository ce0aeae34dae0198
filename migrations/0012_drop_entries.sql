drop table sample_entries;
