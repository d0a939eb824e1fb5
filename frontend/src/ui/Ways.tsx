import type { JSX } from "preact";
import { Button } from "./controls";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";

export interface Way {
  icon: IconName;
  name: string;
  about: string;
  take: () => void;
}

/** A dialog that offers a few ways to do one thing, each with a line about it. */
export function Ways({ title, ways, onClose }: { title: string; ways: Way[]; onClose: () => void }): JSX.Element {
  const choose = (way: Way): void => {
    way.take();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {ways.map((way) => (
        <div key={way.name} class="way">
          <Button icon={way.icon} onClick={() => choose(way)}>
            {way.name}
          </Button>
          <small>{way.about}</small>
        </div>
      ))}
    </Dialog>
  );
}
