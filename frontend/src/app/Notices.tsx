import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, type Notice, notices } from "../state/notices";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { t } from "../ui/words";

/** Notices lie in a corner, and the screen makes room beside its board: no cell moves under the pointer. */
export function Notices(): JSX.Element {
  const lasting = useRef<HTMLDivElement>(null);
  const all = notices.value;
  useLayoutEffect(() => {
    const { style } = document.body;
    const height = lasting.current?.offsetHeight;
    if (height) style.setProperty("--notices", `${height + 8}px`);
    else style.removeProperty("--notices");
  }, [all]);
  return (
    <aside class="notices" aria-label={t("app.notices")}>
      {all.filter(({ kind }) => kind === "news").map(line)}
      <div ref={lasting}>{all.filter(({ kind }) => kind !== "news").map(line)}</div>
    </aside>
  );
}

function line(notice: Notice): JSX.Element {
  return (
    <div key={notice.text} class={notice.kind === "news" ? "notice" : "notice problem"} role="alert">
      <Icon name={notice.kind === "news" ? "check" : "warning"} />
      <p>{notice.text}</p>
      <Button look="quiet" icon="close" label={t("app.dismiss")} onClick={() => dismiss(notice)} />
    </div>
  );
}
