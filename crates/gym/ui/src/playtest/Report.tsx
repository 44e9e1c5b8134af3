/** The report, over the rest of the page. Its frame may run nothing and reach nothing. */

import { Download, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../design/controls";
import { isReportShown, outcome } from "./state";

export function Report() {
  const dialog = useRef<HTMLDialogElement>(null);
  const address = `playtest/report?${outcome.value?.number}`;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class="dialog playtest-report"
      aria-label="Playtest report"
      ref={dialog}
      onClose={() => {
        isReportShown.value = false;
      }}
    >
      <header>
        <h2 class="spacer">Playtest report</h2>
        <a class="button quiet" href={address} download="playtest.html">
          <Download />
          Save
        </a>
        <Button icon={X} label="Close" autofocus onClick={() => dialog.current?.close()} />
      </header>
      <iframe title="Playtest report" sandbox="" src={address} />
    </dialog>
  );
}
