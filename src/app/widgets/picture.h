/* Loads any picture, to import or to trace: a PNG exactly, and other formats through gdk-pixbuf. */
#pragma once

#include "app/window/window.h"

/* Borrows the picture, which is a level in the single form. */
typedef void (*SkrovPictureFunc)(SkrovWindow *window, const SkrovLevel *picture, const char *path);

/* In the background. A failure is reported to the designer. */
void skrov_picture_load(SkrovWindow *window, const char *path, SkrovPictureFunc take);
