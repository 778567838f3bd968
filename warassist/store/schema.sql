-- Format 1, to which formats.py adds. See docs/reference/files.md.

CREATE TABLE campaign (
    title TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed  TEXT NOT NULL,
    map   TEXT NOT NULL
);

-- The journal's rows. A step is of kind 'play'. An 'undo' takes back a step or another undo. Any other row is a 'note'.
CREATE TABLE steps (
    id       INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL CHECK (kind IN ('play', 'undo', 'note')),
    head     INTEGER NOT NULL,  -- the step whose snapshot is current after this row
    undoes   INTEGER,
    at       TEXT NOT NULL,
    seat     TEXT NOT NULL,
    command  TEXT,
    override TEXT,
    token    TEXT UNIQUE,
    dice     TEXT NOT NULL      -- who rolls real dice, and the steps that are waiting for some
);
CREATE INDEX steps_undone ON steps (undoes) WHERE undoes IS NOT NULL;
CREATE INDEX steps_notes ON steps (id) WHERE kind = 'note';

CREATE TABLE snapshots (
    step      INTEGER PRIMARY KEY REFERENCES steps,
    parent    INTEGER REFERENCES snapshots,
    round     INTEGER NOT NULL,
    standings TEXT NOT NULL,
    body      BLOB NOT NULL
);
CREATE INDEX snapshots_round ON snapshots (round, step);

CREATE TABLE lines (
    step     INTEGER NOT NULL REFERENCES steps,
    position INTEGER NOT NULL,
    text     TEXT NOT NULL,
    clause   TEXT,
    tone     TEXT NOT NULL,
    audience TEXT,
    PRIMARY KEY (step, position)
) WITHOUT ROWID;

CREATE TABLE records (
    step  INTEGER NOT NULL REFERENCES steps,
    kind  TEXT NOT NULL,
    facts TEXT NOT NULL
);

-- The latest row under a key is the one that counts.
CREATE TABLE rolls (
    id      INTEGER PRIMARY KEY,
    step    INTEGER NOT NULL REFERENCES steps,
    key     TEXT NOT NULL,
    roll    TEXT NOT NULL,
    kept    TEXT NOT NULL
);
CREATE INDEX rolls_key ON rolls (key, id);
CREATE INDEX rolls_step ON rolls (step);
