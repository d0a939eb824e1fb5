import { cell, expect, test } from "./harness";

test("a killed backend reopens on its own data folder", async ({ app, page }) => {
  await app.startOn(`
    *...
    ....
    ...*`);
  await cell(page, 1, 2).click();
  await cell(page, 1, 1).click();
  await expect.poll(() => JSON.parse(app.run(["stats", "--json"]).stdout).games).toBe(1);
  await app.restart();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/hidden/);
  expect(JSON.parse(app.run(["stats", "--json"]).stdout)).toMatchObject({ games: 1, won: 0 });
});
