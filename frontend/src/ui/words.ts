import { computed, signal } from "@preact/signals";

/** One language's catalogue, as Go serves it. */
export interface Words {
  language: string;
  catalogue: Record<string, string>;
}

export const words = signal<Words>({ language: "en", catalogue: {} });

/** The BCP 47 tag of the language in use. */
export const language = computed(() => words.value.language);

/** The words for a key, with its placeholders filled. The argument `count` picks the plural form. */
export function t(key: string, args: Record<string, string | number> = {}): string {
  const { catalogue } = words.value;
  // Of our languages only English has a singular. Intl.PluralRules would load megabytes to say so.
  const template = (args.count === 1 ? catalogue[`${key}#one`] : undefined) ?? catalogue[key];
  if (template === undefined) {
    console.error(`no words for ${key}`);
    return key;
  }
  return template.replace(/{{\.(\w+)}}/g, (_, name: string) => String(args[name] ?? ""));
}

/** What an error says. Errors from Go are already in the player's language. */
export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
