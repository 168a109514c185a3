-- One row for each local date and origin. A night belongs to the date on which it ended.
CREATE TABLE wellness (
    day TEXT NOT NULL,
    origin TEXT NOT NULL,
    training_readiness_level TEXT,
    -- The main sleep: its start in ISO 8601 with offset, and a byte for every five minutes (deep, light, REM, awake).
    bedtime TEXT,
    sleep_stages BLOB,
    sleep_duration_hours REAL,
    deep_sleep_hours REAL,
    rem_sleep_hours REAL,
    sleep_efficiency_pct REAL,
    hrv_ms REAL,
    resting_hr REAL,
    sleep_score REAL,
    rem_percentage REAL,
    deep_percentage REAL,
    stress_level REAL,
    max_stress REAL,
    rest_stress_duration_hours REAL,
    body_battery_start REAL,
    body_battery_end REAL,
    body_battery_charged REAL,
    body_battery_drained REAL,
    training_readiness_score REAL,
    recovery_time_hours REAL,
    hrv_7day_avg REAL,
    PRIMARY KEY (day, origin)
) STRICT, WITHOUT ROWID;
