/**
 * When the control that has the focus is hidden or disabled, what holds it takes the focus, so that Tab goes on from there.
 * A neighbour would act on the next Enter.
 */
export function rescueFocus(): void {
  new MutationObserver(() => {
    const lost = document.activeElement;
    if (!lost || (!lost.matches(":disabled") && !lost.closest("[hidden]"))) return;
    let holder = lost.parentElement as HTMLElement;
    while (holder.closest("[hidden]")) holder = holder.parentElement as HTMLElement;
    if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, attributeFilter: ["hidden", "disabled"] });
}
