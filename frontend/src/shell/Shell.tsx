import type { JSX } from "preact";
import { DrillsScreen } from "../screens/drills/DrillsScreen";
import { HelpDialog } from "../screens/help/HelpDialog";
import { HistoryScreen } from "../screens/history/HistoryScreen";
import { CustomDialog } from "../screens/play/CustomDialog";
import { PlayScreen } from "../screens/play/PlayScreen";
import { ReviewScreen } from "../screens/review/ReviewScreen";
import { SettingsScreen } from "../screens/settings/SettingsScreen";
import { StatsScreen } from "../screens/stats/StatsScreen";
import { StudyScreen } from "../screens/study/StudyScreen";
import { Announcer } from "./announcer";
import { dialog, run } from "./commands";
import { Button } from "./controls";
import { Icon, type IconName } from "./Icon";
import { withKey } from "./keys";
import { Notices } from "./notices";
import { goBack, isDetail, route, visit } from "./route";
import { t } from "./words";

/** The bar, the current screen, and what lies over every screen. */
export function Shell(): JSX.Element {
  const close = (): void => {
    dialog.value = undefined;
  };
  return (
    <>
      <nav class="bar" aria-label={t("nav.label")}>
        <Tab screen="play" icon="board" />
        <Tab screen="history" icon="history" />
        <Tab screen="stats" icon="chart" />
        <Tab screen="drills" icon="target" />
        <span class="spacer" />
        {isDetail(route.value) && (
          <Button look="quiet" icon="previous" label={`${t("nav.back")} (Esc)`} onClick={goBack}>
            {t("nav.back")}
          </Button>
        )}
        <Tab screen="settings" icon="sliders" />
        <Button look="quiet" icon="help" label={withKey(t("help.title"), "help")} onClick={() => run("help")} />
      </nav>
      <main>
        <Screen key={visit.value} />
        {dialog.value === "custom" && <CustomDialog onClose={close} />}
        {dialog.value === "help" && <HelpDialog onClose={close} />}
        <Announcer />
      </main>
      <Notices />
    </>
  );
}

function Tab({ screen, icon }: { screen: string; icon: IconName }): JSX.Element {
  const current = route.value.screen === screen;
  return (
    <button type="button" class="button quiet" aria-current={current ? "page" : undefined} onClick={() => run(screen)}>
      <Icon name={icon} />
      {t(`nav.${screen}`)}
    </button>
  );
}

function Screen(): JSX.Element {
  const to = route.value;
  switch (to.screen) {
    case "play":
      return <PlayScreen />;
    case "history":
      return <HistoryScreen />;
    case "stats":
      return <StatsScreen />;
    case "settings":
      return <SettingsScreen />;
    case "review":
      return <ReviewScreen game={to.game} />;
    case "drills":
      return <DrillsScreen pattern={to.pattern} />;
    case "study":
      return <StudyScreen study={to.study} />;
  }
}
