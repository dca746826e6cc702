/* What passes do to one pixel. For this folder only. */
#pragma once

#include "pass.h"

/* Keeps the ground if the pixel is bare, and whatever has been painted on it since it was drawn. */
void skrov_step_take_note(SkrovLayeredPixel *pixel);

/* Stops keeping the ground where nothing covers it, since the level itself then holds it. */
void skrov_step_let_go(SkrovLayeredPixel *pixel);

/* Draws the pixel with the shapes that come after. A spawn that no pad carries stays as it is. */
void skrov_step_draw(SkrovLayeredPixel *pixel);

/* Shows what lies under a spawn. */
void skrov_step_hide_spawn(SkrovLayeredPixel *pixel);

/* A stroke has passed here. Over a shape it is pinned if it shows something else than the shape
 * does, so that painting a stroke away leaves no trace. Beside the shapes it is always pinned. */
void skrov_step_pin(SkrovLayeredPixel *pixel);

/* Pins the pixel as it is, whatever made it so. */
void skrov_step_keep_on_top(SkrovLayeredPixel *pixel);

/* Takes away a stroke, so that the shapes show. */
void skrov_step_unpin(SkrovLayeredPixel *pixel);

/* Makes a stroke a part of the ground, where no shape lies between them. */
void skrov_step_sink(SkrovLayeredPixel *pixel);

/* Paints the shapes that come after on the ground, and changes nothing that shows. */
void skrov_step_bake(SkrovLayeredPixel *pixel);

/* Shows the ground. Afterwards `art` is kept only where it showed. */
void skrov_step_uncover(SkrovLayeredPixel *pixel);
