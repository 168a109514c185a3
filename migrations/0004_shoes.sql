-- What the athlete said of a pair. Workouts name theirs in their corrections.
CREATE TABLE shoe_pair (
    name TEXT PRIMARY KEY,
    earlier_m REAL NOT NULL,
    limit_m REAL NOT NULL,
    is_retired INTEGER NOT NULL
) STRICT;

-- From each day on, the pair of a run that names none; NULL for no pair.
CREATE TABLE default_shoe (
    from_day TEXT PRIMARY KEY,
    name TEXT
) STRICT;
