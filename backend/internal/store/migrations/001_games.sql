CREATE TABLE settings (
  key   TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

-- The game in progress is head followed by its chunks, in order.
CREATE TABLE progress (
  id         INTEGER PRIMARY KEY CHECK (id = 1),
  head       BLOB NOT NULL, -- the record without its events
  events     INTEGER NOT NULL,
  elapsed_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE progress_chunks (
  first_event INTEGER PRIMARY KEY,
  data        BLOB NOT NULL
) STRICT;

-- The names in imported replays that the player has marked as their own.
CREATE TABLE own_names (
  name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- What lists and statistics need. All but id and counts comes from the record.
CREATE TABLE games (
  id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused
  fingerprint BLOB NOT NULL,
  started_ms  INTEGER NOT NULL, -- Unix time, 0 if unknown
  width       INTEGER NOT NULL,
  height      INTEGER NOT NULL,
  mines       INTEGER NOT NULL,
  mode        TEXT NOT NULL,
  logic       TEXT NOT NULL,
  result      TEXT NOT NULL,
  assisted    INTEGER NOT NULL,
  imported    INTEGER NOT NULL,
  player      TEXT NOT NULL,
  counts      INTEGER NOT NULL, -- unassisted, and played here or under an own name
  time_ms     INTEGER NOT NULL,
  bbbv        INTEGER NOT NULL,
  bbbv_solved INTEGER NOT NULL,
  clicks      INTEGER NOT NULL,
  speed       REAL,
  efficiency  REAL
) STRICT;

-- Records are large, so they stand apart and no list reads past them.
CREATE TABLE records (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  data    BLOB NOT NULL
) STRICT;

CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_by_date ON games (started_ms);
CREATE INDEX games_by_time ON games (result DESC, time_ms);
CREATE INDEX games_by_bbbv ON games (bbbv);
CREATE INDEX games_by_speed ON games (result, speed);
CREATE INDEX games_by_efficiency ON games (result, efficiency);

CREATE INDEX counted_by_date ON games (width, height, mines, mode, logic, started_ms, id,
  CASE result WHEN 'won' THEN id || ':' || time_ms ELSE '' END) WHERE counts;
CREATE INDEX wins_by_time ON games (width, height, mines, mode, logic, time_ms) WHERE counts AND result = 'won';
CREATE INDEX wins_by_speed ON games (width, height, mines, mode, logic, speed) WHERE counts AND result = 'won';
CREATE INDEX wins_by_efficiency ON games (width, height, mines, mode, logic, efficiency) WHERE counts AND result = 'won';

-- How many games there are of each sort, so that totals need no scan. The
-- columns are named as in games, and one filter serves both tables.
CREATE TABLE tallies (
  width    INTEGER NOT NULL,
  height   INTEGER NOT NULL,
  mines    INTEGER NOT NULL,
  mode     TEXT NOT NULL,
  logic    TEXT NOT NULL,
  result   TEXT NOT NULL,
  assisted INTEGER NOT NULL,
  imported INTEGER NOT NULL,
  player   TEXT NOT NULL,
  counts   INTEGER NOT NULL,
  games    INTEGER NOT NULL,
  PRIMARY KEY (width, height, mines, mode, logic, result, assisted, imported, player)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tally_added AFTER INSERT ON games BEGIN
  INSERT INTO tallies
  VALUES (new.width, new.height, new.mines, new.mode, new.logic, new.result, new.assisted, new.imported, new.player, new.counts, 1)
  ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER tally_deleted AFTER DELETE ON games BEGIN
  UPDATE tallies SET games = games - 1
  WHERE (width, height, mines, mode, logic, result, assisted, imported, player)
      = (old.width, old.height, old.mines, old.mode, old.logic, old.result, old.assisted, old.imported, old.player);
  DELETE FROM tallies WHERE games = 0;
END;

CREATE TRIGGER name_owned AFTER INSERT ON own_names BEGIN
  UPDATE games SET counts = 1 WHERE imported AND player = new.name AND NOT assisted;
  UPDATE tallies SET counts = 1 WHERE imported AND player = new.name AND NOT assisted;
END;

CREATE TRIGGER name_disowned AFTER DELETE ON own_names BEGIN
  UPDATE games SET counts = 0 WHERE imported AND player = old.name;
  UPDATE tallies SET counts = 0 WHERE imported AND player = old.name;
END;
