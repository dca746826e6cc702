#include "base/os/dialogs.h"

/* The window manager does it. */
void skrov_os_centre_dialog(GdkSurface *dialog)
{
}
