import "./themes/modern.css";
import "./themes/classic.css";
import "./themes/accessible.css";
import "./themes/base.css";
import "./shell/shell.css";

import { render } from "preact";
import { Start } from "./api/app";
import { show } from "./api/window";
import { followOdds } from "./screens/play/advice";
import { adopt, listenToGame } from "./screens/play/game";
import { followAppearance } from "./shell/appearance";
import { listenToDesktop } from "./shell/desktop";
import { openOffered } from "./shell/files";
import { complain, warn } from "./shell/notices";
import { Shell } from "./shell/Shell";
import { words } from "./shell/words";

async function start(): Promise<void> {
  const startup = await Start();
  words.value = startup.words;
  await adopt(startup.state);
  followAppearance();
  listenToGame();
  listenToDesktop();
  followOdds();
  startup.troubles.forEach(warn);
  await openOffered().catch(complain);
  render(<Shell />, document.body);
  await new Promise((drawn) => setTimeout(drawn)); // the board measures itself, then draws
}

// The window is hidden until now. If starting fails, it must still appear, and say why.
start()
  .catch((error: unknown) => document.body.append(String(error)))
  .finally(show);
