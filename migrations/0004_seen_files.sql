-- The files of the watched folder and of plugged-in watches that have been imported, so that none is read twice.
CREATE TABLE seen_file (
    path TEXT PRIMARY KEY,
    size_bytes INTEGER NOT NULL,
    modified_unix_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
