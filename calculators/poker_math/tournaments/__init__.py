"""The fields of the tournament variance page, and the reader of Spin tables."""
