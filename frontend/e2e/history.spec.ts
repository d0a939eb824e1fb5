import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, pressAnew, test } from "./harness";
import { drop, folderOf, kimsWins, replay } from "./replays";

const button = (page: Page | Locator, name: string): Locator => page.getByRole("button", { name, exact: true });
const rows = (page: Page): Locator => page.locator("tbody tr");
const show = (page: Page, screen: string): Promise<void> => button(page.getByRole("navigation"), screen).click();

test("with no games, both screens say how to get some", async ({ app, page }) => {
  await app.start();
  await show(page, "History");
  await expect(page.getByRole("main")).toContainText("Every game that you play appears here");
  await expectAccessible(page);
  await show(page, "Statistics");
  await expect(page.getByRole("main")).toContainText("Finish a game without hints");
  await expectAccessible(page);
});

test("the history pages, sorts and filters, and keeps its place while a game is watched", async ({ app, page }) => {
  app.run(["import", folderOf(app, [...kimsWins(55), replay("<b>Lee</b>", 99, 0.5, false)])]);
  await app.start();
  await show(page, "History");
  await expect(page.getByRole("status")).toHaveText("1–50 of 56 games");
  await expect(rows(page).first()).toContainText(/<b>Lee<\/b>.*Lost/);
  await expectAccessible(page);

  await button(page, "Next page").click();
  await expect(rows(page)).toHaveCount(6);
  await button(page, "Time").click();
  await expect(rows(page).first()).toContainText("Won1.000 s");
  await button(page, "Time").click();
  await expect(rows(page).first()).toContainText("55.000 s");

  await page.getByRole("combobox", { name: "Result" }).selectOption({ label: "Lost" });
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByText("0.500 s").click();
  await expect(page.getByRole("heading", { name: "History" })).toBeHidden();
  await show(page, "History");
  await expect(rows(page)).toHaveCount(1);

  await page.getByRole("combobox", { name: "Player" }).selectOption({ label: "Kim" });
  await button(page, "Show all games").click();
  await expect(rows(page)).toHaveCount(50);
});

test("the list is one stop that arrows move through, and Escape comes back to the same game", async ({ app, page }) => {
  app.run(["import", folderOf(app, kimsWins(51))]);
  await app.start();
  await show(page, "History");
  const watch = (row: number): Locator => rows(page).nth(row).getByRole("button").first();
  await button(page, "Efficiency").press("Tab");
  for (const key of ["End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue("0");
  await page.keyboard.press("Escape");
  await expect(watch(48)).toBeFocused();
  await expect(watch(48)).toBeInViewport();
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Next page")).toBeFocused();
});

test("a game is deleted by keyboard, and only once that is confirmed", async ({ app, page }) => {
  app.run(["import", folderOf(app, kimsWins(51))]);
  await app.start();
  await show(page, "History");
  await button(page, "Last page").click();
  await expect(rows(page)).toHaveCount(1);
  const bin = rows(page).getByRole("button", { name: /^Delete/ });
  await bin.press("Enter");
  await expectAccessible(page);
  await pressAnew(page, "Enter"); // Cancel has the focus
  await expect(bin).toBeFocused();
  expect(JSON.parse(app.run(["stats", "--json"]).stdout).games).toBe(51);

  await pressAnew(page, "Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toHaveText("50 games");
  await expect(rows(page)).toHaveCount(50);
  await expect(
    rows(page)
      .first()
      .getByRole("button", { name: /^Watch/ }),
  ).toBeFocused();
});

test("dropped replays are reported, and count once their name is marked", async ({ app, page }) => {
  await app.start();
  await drop(page, folderOf(app, [...kimsWins(6), replay("Kim", 1, 1), replay("Kim", 3, 9, false), ""]));
  const report = page.getByRole("dialog", { name: "Import report" });
  await expect(report.getByRole("definition")).toHaveText(["7", "1", "1"]);
  await expect(report.getByRole("listitem")).toHaveText(/8\.rawvf: it is empty/);
  await expectAccessible(page);
  await button(report, "Done").click();
  await show(page, "Statistics");
  await expect(page.getByRole("main")).toContainText("Imported games count once");

  await show(page, "History");
  await page.getByRole("combobox", { name: "Player" }).selectOption({ label: "Kim" });
  await page.getByRole("switch", { name: "This is me" }).click();
  await expect.poll(() => JSON.parse(app.run(["stats", "--json"]).stdout).levels).toHaveLength(1);
  await show(page, "Statistics");
  await expect(page.locator(".stats-headlines dd")).toHaveText([/^1\.000 s/, "86% 6 of 7", "3 longest 3"]);
  await expect(page.getByRole("row", { name: /^Last 5/ })).toContainText("4.000 s");
  await expect(page.getByRole("row", { name: /^Last 12/ })).toContainText("–");
  await expectAccessible(page);
});

test("the charts are drawn even where the system names no language", async ({ app, page }) => {
  await page.addInitScript(`Object.defineProperty(Navigator.prototype, "language", { value: "C" })`);
  app.run(["import", "--own", "Kim", folderOf(app, kimsWins(3))]);
  await app.start();
  await show(page, "Statistics");
  await expect(page.locator(".stats-plot canvas")).toHaveCount(2);
  const progress = page.getByRole("img", { name: /went from 1.000 s to 2.000 s/ });
  await expect(progress).toContainText("Best so far1.000 s");
  await button(page, "3BV/s").click();
  await expect(progress).toContainText("3BV/s0.67");
});
