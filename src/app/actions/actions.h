/* The window's actions, in groups. Each group keeps its own enabled as the session changes. */
#pragma once

#include "app/window/window.h"

void skrov_file_actions_install(SkrovWindow *window);
void skrov_edit_actions_install(SkrovWindow *window);
void skrov_level_actions_install(SkrovWindow *window);
void skrov_view_actions_install(SkrovWindow *window);
void skrov_flight_actions_install(SkrovWindow *window);

void skrov_use_ship(SkrovWindow *window, const SkrovSprite *ship);
void skrov_play_replay(SkrovWindow *window, const char *path);

/* Makes a new level of the present one in the background, and puts it in as one undo step. */
typedef SkrovLevel *(*SkrovRemakeFunc)(const SkrovLevel *level, SkrovRect shape);
void skrov_remake_level(SkrovWindow *window, const char *label, SkrovRemakeFunc remake,
                        SkrovRect shape);
