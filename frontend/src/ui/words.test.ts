import { expect, test } from "vitest";
import { t, words } from "./words";

test("the count picks the plural, and an argument is never read as a template", () => {
  words.value = { language: "en", catalogue: { a: "{{.count}} mines by {{.name}}", "a#one": "one mine" } };
  expect(t("a", { count: 1 })).toBe("one mine");
  expect(t("a", { count: 2, name: "$& {{.count}}" })).toBe("2 mines by $& {{.count}}");
});
