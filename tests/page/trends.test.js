import assert from "node:assert/strict";
import { test } from "node:test";
import { sharesByLevel, trendOf } from "../../web/solitaire_web/static/js/game/trends.js";

const games = (won, played) => Array.from({ length: played }, (_, index) => index < won);

test("a trend is claimed only from enough games and a clear difference", () => {
  for (const [last, before, trend] of [
    [games(1, 1), [], "early"],
    [games(20, 20), games(0, 9), "early"],
    [games(12, 20), games(10, 20), "steady"],
    [games(10, 20), games(5, 10), "steady"],
    [games(13, 20), games(10, 20), "up"],
    [games(7, 20), games(10, 20), "down"],
    [games(8, 20), games(7, 10), "down"],
  ]) {
    assert.equal(trendOf({ last, before }), trend);
  }
});

test("each level that has been played is added up over all games", () => {
  const none = { played: 0, won: 0 };
  const game = (played) => ({
    levels: {
      easy: none,
      medium: none,
      hard: none,
      random: none,
      daily: none,
      other: none,
      ...played,
    },
  });
  const variants = {
    giza: game({ easy: { played: 3, won: 1 }, other: { played: 1, won: 1 } }),
    dozen: game({ easy: { played: 2, won: 2 }, hard: { played: 1, won: 0 } }),
  };
  assert.deepEqual(sharesByLevel({ variants, recent: { in_play: null } }), [
    { level: "easy", played: 5, won: 3 },
    { level: "hard", played: 1, won: 0 },
    { level: "other", played: 1, won: 1 },
  ]);
  assert.deepEqual(sharesByLevel({ variants, recent: { in_play: "easy" } })[0], {
    level: "easy",
    played: 4,
    won: 3,
  });
});
