import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Diagram, DiagramOfGame } from "../../api/analyse";
import { chooseFile, paste } from "../../state/files";
import { sizeName } from "../../state/levels";
import { complain } from "../../state/notices";
import { Button } from "../../ui/controls";
import { type Way, Ways } from "../../ui/Ways";
import { t } from "../../ui/words";
import { begin, canRedo, canUndo, redo, undo } from "./document";
import { blank } from "./edits";
import { SizeDialog } from "./SizeDialog";

/** Where a diagram comes from, its size, and its history. */
export function Toolbar({ diagram }: { diagram: Diagram }): JSX.Element {
  const [asking, setAsking] = useState<"start" | "size" | undefined>(undefined);
  const close = (): void => setAsking(undefined);
  const { width, height } = diagram;
  const fromBlank: Way = {
    icon: "board",
    name: t("analyse.blank"),
    about: t("analyse.blankAbout"),
    take: () => begin({ diagram: blank(diagram) }),
  };
  return (
    <section class="actions analyse-toolbar" aria-label={t("analyse.tools")}>
      <Button icon="folder" onClick={() => setAsking("start")}>
        {t("analyse.start")}
      </Button>
      <Button icon="board" onClick={() => setAsking("size")}>
        {t("analyse.size", {
          size: diagram.mines_unknown ? t("analyse.sizeUnknown", { width, height }) : sizeName(diagram),
        })}
      </Button>
      <Button look="quiet" icon="undo" repeats label={t("analyse.undo")} disabled={!canUndo.value} onClick={undo} />
      <Button look="quiet" icon="redo" repeats label={t("analyse.redo")} disabled={!canRedo.value} onClick={redo} />
      {asking === "start" && (
        <Ways title={t("analyse.startTitle")} ways={[...waysToBringIn(), fromBlank]} onClose={close} />
      )}
      {asking === "size" && <SizeDialog diagram={diagram} onClose={close} />}
    </section>
  );
}

export function waysToBringIn(): Way[] {
  const fromGame = async (): Promise<void> => begin({ diagram: await DiagramOfGame() });
  return [
    { icon: "copy", name: t("analyse.paste"), about: t("analyse.pasteAbout"), take: () => paste().catch(complain) },
    {
      icon: "folder",
      name: t("analyse.file"),
      about: t("analyse.fileAbout"),
      take: () => chooseFile().catch(complain),
    },
    { icon: "flag", name: t("analyse.game"), about: t("analyse.gameAbout"), take: () => fromGame().catch(complain) },
  ];
}
