/* Loads any picture, to import or to trace: a PNG exactly, and other formats through gdk-pixbuf. */
#pragma once

#include "actions.h"

/* Borrows the picture, which is a level in the single form. */
typedef void (*SkrovPictureFunc)(SkrovActions *actions, const SkrovLevel *picture,
                                 const char *path);

/* In the background. A failure is reported to the designer. */
void skrov_picture_load(SkrovActions *actions, const char *path, SkrovPictureFunc take);
