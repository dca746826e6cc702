/* Where dialogs open. */
#pragma once

typedef struct _GdkSurface GdkSurface;

/* Puts a dialog that has just been presented over the middle of its parent, and within the screen.
 */
void skrov_os_centre_dialog(GdkSurface *dialog);
