// Offers Reload while the progress bar stands still. Inlined, as the stalled file may be one of the page's scripts.
{
  const STALL_MS = 10_000;

  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const notice = document.getElementById("stalled");
  let timer = 0;

  const watch = () => {
    clearTimeout(timer);
    notice.hidden = true;
    // A full bar is waiting for the device, which a reload would not hurry.
    if (progress.value < 1) timer = setTimeout(() => (notice.hidden = false), STALL_MS);
  };
  new MutationObserver(watch).observe(progress, { attributeFilter: ["value"] });
  watch();
}
