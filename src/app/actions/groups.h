/* The actions on a session, in groups. Each group keeps its own enabled as the session changes. */
#pragma once

#include "actions.h"

void skrov_file_actions_install(SkrovActions *actions);
void skrov_edit_actions_install(SkrovActions *actions);
void skrov_shape_actions_install(SkrovActions *actions);
void skrov_level_actions_install(SkrovActions *actions);
void skrov_look_actions_install(SkrovActions *actions);
void skrov_view_actions_install(SkrovActions *actions);
void skrov_export_actions_install(SkrovActions *actions);
void skrov_flight_actions_install(SkrovActions *actions);
void skrov_playtest_actions_install(SkrovActions *actions);

void skrov_use_ship(SkrovActions *actions, const SkrovSprite *ship);
void skrov_reframe(SkrovActions *actions, const char *label, SkrovRect frame);
void skrov_play_replay(SkrovActions *actions, const char *path);
void skrov_load_flights(SkrovActions *actions, const char *path);

/* Ends what the editor was doing, and gives the keyboard to the canvas. */
SkrovFlightController *skrov_prepare_flight(SkrovActions *actions);
