-- Help is not the only thing that bars a game from the records. The column is now
-- a sum of reasons: 1 for help, and 2 for a time that cannot be real.
ALTER TABLE games RENAME COLUMN assisted TO barred;
ALTER TABLE tallies RENAME COLUMN assisted TO barred;

-- Judging takes a playback, so it spares the wins that were timed here, by a clock
-- that never runs backwards, at a pace that hands can keep.
UPDATE games SET barred = barred | 2, counts = 0
WHERE result = 'won' AND (imported OR time_ms < 40 * clicks)
  AND (SELECT has_unreal_time(data) FROM records WHERE game_id = id);

DELETE FROM tallies;
INSERT INTO tallies
SELECT width, height, mines, mode, logic, result, barred, imported, player, counts, count(*) FROM games
GROUP BY width, height, mines, mode, logic, result, barred, imported, player;
