-- The games that have been searched for exercises and patterns.
CREATE TABLE studied_games (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The exercise is the key, so that neither an undo nor an import repeats one.
CREATE TABLE drills (
  exercise TEXT PRIMARY KEY,
  game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  place    INTEGER NOT NULL, -- among those of its game
  cause    TEXT NOT NULL,
  rung     INTEGER NOT NULL,
  turn     INTEGER NOT NULL, -- the way in which it was last seen
  due_ms   INTEGER           -- Unix time, NULL once it is learned
) STRICT, WITHOUT ROWID;

CREATE TABLE pattern_tallies (
  game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  pattern     TEXT NOT NULL,
  met         INTEGER NOT NULL,
  missed      INTEGER NOT NULL,
  thinking_ms INTEGER NOT NULL,
  PRIMARY KEY (game_id, pattern)
) STRICT, WITHOUT ROWID;

CREATE TABLE lessons (
  lesson TEXT PRIMARY KEY,
  solved INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX drills_by_game ON drills (game_id);
CREATE INDEX games_by_player ON games (imported, player, started_ms);
