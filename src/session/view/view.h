/* How a window shows its level: which part, how large, and with which overlays.
 *
 * Properties: "viewport", "overlays", "look", "reference", and the writable "preview-seconds" and
 * "tracing-x", "-y", "-scale" and "-opacity". */
#pragma once

#include "render/overlay.h"

#define SKROV_TYPE_VIEW (skrov_view_get_type())
G_DECLARE_FINAL_TYPE(SkrovView, skrov_view, SKROV, VIEW, GObject)

SkrovView *skrov_view_new(void);

/* The address stays the same. */
const SkrovViewport *skrov_view_get_viewport(SkrovView *self);

/* Fits a level of this size. */
void skrov_view_set_level_size(SkrovView *self, SkrovPoint size);

/* How much of the level the game shows. */
void skrov_view_set_player_size(SkrovView *self, SkrovPoint size);

/* For the canvas. The middle of the view stays where it is, or in flight its corner; or, given how
 * far the canvas's corner has moved, the level stays where it is on the screen. */
void skrov_view_set_size(SkrovView *self, SkrovPoint size, const SkrovPlace *corner_shift);
void skrov_view_set_scale(SkrovView *self, int32_t scale);

/* The view goes on fitting as its size changes, until it is panned or zoomed. */
void skrov_view_fit(SkrovView *self);
void skrov_view_show_area(SkrovView *self, SkrovRect area);
void skrov_view_pan_to(SkrovView *self, double left, double top);
void skrov_view_centre_on(SkrovView *self, SkrovPlace place);

/* `anchor` is on the screen. If it is NULL, that is the ship in flight and otherwise the middle. */
void skrov_view_zoom(SkrovView *self, double zoom, const SkrovPlace *anchor);

/* Keeps the ship in sight. NULL ends the flight, and brings back the view from before it. */
void skrov_view_follow_ship(SkrovView *self, const SkrovVector *position);

/* While the camera glides to the ship, the canvas advances it in every frame. A glide begins and
 * ends with a change of "viewport". `now` is in microseconds. */
bool skrov_view_is_gliding(SkrovView *self);
void skrov_view_advance(SkrovView *self, int64_t now);

/* The overlays that are turned on, ending with NULL. */
const SkrovOverlay *const *skrov_view_get_overlays(SkrovView *self);
bool skrov_view_shows(SkrovView *self, const SkrovOverlay *overlay);
void skrov_view_set_overlay(SkrovView *self, const SkrovOverlay *overlay, bool shown);

/* The play-test's way whose cloud of paths is shown, or -1. It is announced as a change of
 * "overlays". */
int32_t skrov_view_get_way(SkrovView *self);
void skrov_view_show_way(SkrovView *self, int32_t way);

/* SKROV_LOOK_CELLS is the overlay of that name, which the others turn off. */
SkrovLook skrov_view_get_look(SkrovView *self);
void skrov_view_set_look(SkrovView *self, SkrovLook look);

/* Turns the player's view on until the flight stops. */
void skrov_view_show_player_for_flight(SkrovView *self);

/* The picture that is traced over, or NULL. It is copied. */
const SkrovLevel *skrov_view_get_reference(SkrovView *self);
void skrov_view_set_reference(SkrovView *self, const SkrovLevel *picture);

SkrovTracing skrov_view_get_tracing(SkrovView *self);

/* See SkrovFrame. It may be NULL, and is announced as a change of "overlays". */
const GPtrArray *skrov_view_get_outline(SkrovView *self);
void skrov_view_set_outline(SkrovView *self, GPtrArray *shapes);

/* The time at which objects are shown while editing. */
uint32_t skrov_view_get_preview_tick(SkrovView *self);
void skrov_view_reset_preview(SkrovView *self);
