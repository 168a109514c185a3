-- How syncing with each service has gone. Keys and tokens are never in this database.
CREATE TABLE sync (
    service TEXT PRIMARY KEY,
    last_success_unix_s INTEGER,
    failure TEXT NOT NULL,
    is_signed_out INTEGER NOT NULL
) STRICT;

-- Days that were fetched when they were old enough not to change any more.
CREATE TABLE synced_range (
    feed TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (feed, first_day)
) STRICT;

-- The newest day for which each feed had anything.
CREATE TABLE synced_newest (
    feed TEXT PRIMARY KEY,
    day TEXT NOT NULL
) STRICT;

-- Activities under Garmin's ids. A file is owed where Garmin has one but failed to send it.
CREATE TABLE garmin_activity (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    is_file_owed INTEGER NOT NULL
) STRICT;

-- The heart rates behind the athlete's zones at Garmin, from the day on which each was first seen.
CREATE TABLE garmin_threshold (
    kind TEXT NOT NULL,
    from_day TEXT NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (kind, from_day)
) STRICT;
