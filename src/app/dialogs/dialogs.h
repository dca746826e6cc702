#pragma once

#include "app/window/window.h"

/* What a start without a file shows. */
#define SKROV_FIRST_SAMPLE SKROV_BUILTIN_PREFIX "first-hop"

void skrov_show_new_dialog(SkrovWindow *window);
void skrov_show_resize_dialog(SkrovWindow *window);
void skrov_show_scale_dialog(SkrovWindow *window);
void skrov_show_import_dialog(SkrovWindow *window, const SkrovLevel *picture, const char *path);
void skrov_show_samples(SkrovWindow *window);
void skrov_show_inspector(SkrovWindow *window);
void skrov_show_shortcuts(SkrovWindow *window);
void skrov_show_about(SkrovWindow *window);

/* Asks about each copy of unsaved work that an earlier run left behind. */
void skrov_offer_recovery(SkrovWindow *window);
