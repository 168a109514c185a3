-- A cache of a language model's checked wording, under the hash of all that went into the request.
CREATE TABLE wording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    request_hash BLOB NOT NULL UNIQUE,
    outcome BLOB NOT NULL
) STRICT;

-- The wording may quote nights, and must not outlive them.
CREATE TRIGGER forget_wording AFTER DELETE ON wellness BEGIN DELETE FROM wording; END;
