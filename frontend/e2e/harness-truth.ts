// What the screen claims about cells, and the truth to hold it against.
import { expect, type Page } from "@playwright/test";

/** Which cells can be a mine, and which can be safe. */
export interface Truth {
  canBeMine: (cell: number) => boolean;
  canBeSafe: (cell: number) => boolean;
}

/** The truth of a known layout, with `*` for a mine. */
export function truthOf(layout: string): Truth {
  const cells = layout.replace(/\s/g, "");
  expect(cells).toMatch(/^[.*]*\*[.*]*$/);
  return { canBeMine: (cell) => cells[cell] === "*", canBeSafe: (cell) => cells[cell] !== "*" };
}

/** The truth of the numbers on the screen, by trying every arrangement. Flags count only toward `minesLeft`. */
export async function bruteForce(page: Page, minesLeft?: number): Promise<Truth> {
  const width = Number(await page.getByRole("grid").getAttribute("aria-colcount"));
  const states = await page.locator("[role=grid] .cell").evaluateAll((all) => all.map((one) => one.dataset.state));
  const touch = (a, b) =>
    Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const where = (holds) => states.flatMap((state, i) => (holds.test(state) ? [i] : []));
  const hidden = where(/hidden|flag/);
  const rules = where(/^\d$|empty/).map((clue) => ({
    cells: hidden.filter((cell) => touch(clue, cell)),
    mines: Number(states[clue]) || 0,
  }));
  if (minesLeft !== undefined) rules.push({ cells: hidden, mines: minesLeft + where(/flag/).length });
  const order = [...new Set(rules.flatMap(({ cells }) => cells))];
  const fits = (known) => {
    const holds = ({ cells, mines }) =>
      cells.filter((c) => known[c] === true).length <= mines && cells.filter((c) => known[c] !== false).length >= mines;
    if (!rules.every(holds)) return false;
    const next = order.find((cell) => !(cell in known));
    return next === undefined || [false, true].some((mine) => fits({ ...known, [next]: mine }));
  };
  return { canBeMine: (cell) => fits({ [cell]: true }), canBeSafe: (cell) => fits({ [cell]: false }) };
}

/** The cells that are drawn, named or announced as safe or as mines, and how many are only supposed. */
export function claims(page: Page): Promise<{ safe: number[]; mines: number[]; supposed: number }> {
  return page.evaluate(() => {
    const width = Number(document.querySelector("[role=grid]").getAttribute("aria-colcount"));
    const found = { safe: new Set<number>(), mines: new Set<number>(), supposed: 0 };
    for (const button of document.querySelectorAll<HTMLElement>("[role=grid] .cell")) {
      const cell = Number(button.dataset.cell);
      // Each drawing carries its name as its title.
      const drawn = getComputedStyle(button).backgroundImage.replace(/%3c/gi, "<").replace(/%3e/gi, ">");
      const name = button.getAttribute("aria-label");
      const crossedFlag = /title>cross</.test(drawn) && /flag/.test(name);
      if (/title>safe</.test(drawn) || crossedFlag || /, (safe|0% risk)(,|$)/.test(name)) found.safe.add(cell);
      if (/title>proved-mine</.test(drawn) || /, (a mine|100% risk)(,|$)/.test(name)) found.mines.add(cell);
      if (/title>(supposed|would-be)/.test(drawn) && /, (supposed|would be)/.test(name)) found.supposed++;
    }
    const said = document.querySelector("[role=log]").textContent;
    for (const [, mark, places] of said.matchAll(/\. (safe|a mine): ([^.]*)(?=\.)/g)) {
      for (const [, row, col] of places.matchAll(/Row (\d+), column (\d+)/g)) {
        found[mark === "safe" ? "safe" : "mines"].add((Number(row) - 1) * width + Number(col) - 1);
      }
    }
    return { safe: [...found.safe], mines: [...found.mines], supposed: found.supposed };
  });
}

/** Fails if the screen gives anything as a fact that is not one. Returns what it claims. */
export async function expectTrue(page: Page, truth: Truth): ReturnType<typeof claims> {
  const claimed = await claims(page);
  const sentence = (await page.locator(".explanation [aria-current]").allInnerTexts()).join();
  expect(claimed.safe.filter(truth.canBeMine), `not safe, beside "${sentence}"`).toEqual([]);
  expect(claimed.mines.filter(truth.canBeSafe), `not mines, beside "${sentence}"`).toEqual([]);
  if (claimed.supposed > 0) expect(sentence).not.toMatch(/\b(is|are) (safe|a mine|mines)\b/);
  return claimed;
}

/** Reads each sentence of the proof on screen, and returns how many of them suppose something. */
export async function walkProof(page: Page, truth: Truth): Promise<number> {
  let supposing = 0;
  for (const sentence of await page.locator(".explanation button").all()) {
    await sentence.dispatchEvent("click");
    await expect(sentence).toHaveAttribute("aria-current", "step");
    if ((await expectTrue(page, truth)).supposed > 0) supposing++;
  }
  return supposing;
}
