-- Its rows were moved to batch_blocks after 0012.
drop table sample_entries;
