/** By where the press began, so that dragging a selection out of the input does not close the dialog. */
export function closeFromBackdrop(dialog: HTMLDialogElement): void {
  dialog.addEventListener('mousedown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (target === dialog && !isInside) dialog.close();
  });
}
