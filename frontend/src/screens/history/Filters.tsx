import type { JSX } from "preact";
import * as api from "../../api/history";
import { levelName } from "../../state/levels";
import { MODES } from "../../state/modes";
import { complain } from "../../state/notices";
import { changed } from "../../state/stored";
import { Choice, Switch } from "../../ui/controls";
import { t } from "../../ui/words";
import { playerName } from "./names";
import { filterBy, NO_FILTER, query } from "./query";

/** What an option sets in the filter, and its words. */
type Option = readonly [Partial<api.Filter>, string];

/** A list of options for some fields of the filter. Its first, "All", clears them. */
function FilterChoice(props: { label: string; fields: (keyof api.Filter)[]; options: Option[] }): JSX.Element {
  const { filter } = query.value;
  const cleared = Object.fromEntries(props.fields.map((field) => [field, NO_FILTER[field]]));
  const keyOf = (part: Partial<api.Filter>): string =>
    JSON.stringify(props.fields.map((field) => part[field] ?? NO_FILTER[field]));
  const options: Option[] = [[{}, t("history.all")], ...props.options];
  return (
    <Choice
      label={props.label}
      value={keyOf(filter)}
      options={options.map(([part, text]) => [keyOf(part), text])}
      onChange={(key) => filterBy({ ...filter, ...cleared, ...options.find(([part]) => keyOf(part) === key)?.[0] })}
    />
  );
}

export function Filters({ choices }: { choices: api.Choices }): JSX.Element {
  const { levels, players } = choices;
  const { level, player } = query.value.filter;
  const chosen = players.find(({ name }) => name === player);
  // What is filtered by stays on offer after its last game has been deleted.
  const allLevels = level && !levels.some((l) => levelName(l) === levelName(level)) ? [...levels, level] : levels;
  const names = [...players.map(({ name }) => name), ...(player !== undefined && !chosen ? [player] : [])];
  return (
    <>
      <div class="history-filters">
        <FilterChoice
          label={t("history.level")}
          fields={["level"]}
          options={allLevels.map((level) => [{ level }, levelName(level)])}
        />
        <FilterChoice
          label={t("history.mode")}
          fields={["mode"]}
          options={MODES.map((mode) => [{ mode }, t(`mode.${mode}`)])}
        />
        <FilterChoice
          label={t("history.result")}
          fields={["result"]}
          options={["won", "lost", "unfinished"].map((result) => [{ result }, t(`result.${result}`)])}
        />
        <FilterChoice
          label={t("history.help")}
          fields={["assisted"]}
          options={[
            [{ assisted: false }, t("history.unassisted")],
            [{ assisted: true }, t("history.assisted")],
          ]}
        />
        <FilterChoice
          label={t("history.player")}
          fields={["imported", "player"]}
          options={[
            [{ imported: false }, t("history.playedHere")],
            [{ imported: true }, t("history.imported")],
            ...names.map((player): Option => [{ player }, playerName(player)]),
          ]}
        />
      </div>
      {chosen && (
        <div class="card history-own">
          <OwnName player={chosen} label={t("history.thisIsMe")} note={t("history.ownNote")} />
        </div>
      )}
    </>
  );
}

/** The switch that marks an imported name as the player's own. */
export function OwnName({ player, label, note }: { player: api.Player; label: string; note: string }): JSX.Element {
  return (
    <Switch
      label={label}
      note={note}
      on={player.own}
      onChange={(own) => api.SetOwnName(player.name, own).catch(complain).then(changed).catch(complain)}
    />
  );
}
