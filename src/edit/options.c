#include "options.h"

#include "level/settings/settings.h"
#include "level/shapes/shape.h"
#include "paint/raster.h"
#include "paint/sculpt.h"

#define NUMBER(member, min, max, initial) \
    offsetof(SkrovToolOptions, member), SKROV_OPTION_TYPE_NUMBER, min, max, initial
#define SWITCH(member, initial) \
    offsetof(SkrovToolOptions, member), SKROV_OPTION_TYPE_SWITCH, false, true, initial

static const char *const into_labels[] = {[SKROV_FILLS_ALL] = N_("Into anything"),
                                          [SKROV_FILLS_AIR] = N_("Only into air"),
                                          [SKROV_FILLS_ROCK] = N_("Only into rock"),
                                          NULL};

const SkrovOptionInfo skrov_options[] = {
    [SKROV_OPTION_INTO] =
        {"into", N_("Paint into"),
         N_("Air includes water. With air or rock alone, pads and the spawn stay"),
         offsetof(SkrovToolOptions, into), SKROV_OPTION_TYPE_CHOICE, SKROV_FILLS_ALL,
         SKROV_FILLS_ROCK, SKROV_FILLS_ALL, into_labels},
    [SKROV_OPTION_REACH] = {"reach", N_("Size"), N_("The width in pixels; [ and ] change it"),
                            NUMBER(reach, 8, 384, 96)},
    [SKROV_OPTION_AMOUNT] = {"amount", N_("Amount"),
                             N_("How many pixels to grow, shrink or smooth by"),
                             NUMBER(amount, 1, SKROV_MOST_SCULPTING, 6)},
    [SKROV_OPTION_SIZE] = {"size", N_("Size"), N_("The width in pixels; [ and ] change it"),
                           NUMBER(size, 1, 256, 12)},
    [SKROV_OPTION_SQUARE] = {"square", N_("Square tip"),
                             N_("Paint with a square instead of a circle"), SWITCH(square, false)},
    [SKROV_OPTION_FILLED] = {"filled", N_("Filled"),
                             N_("Paint the whole shape instead of its outline"),
                             SWITCH(filled, true)},
    [SKROV_OPTION_AS_SHAPE] =
        {"as-shape", N_("Keep as a shape"),
         N_("It can be moved and reshaped later; otherwise it is painted as pixels"),
         SWITCH(as_shape, true)},
    [SKROV_OPTION_MARGIN] = {"margin", N_("Margin"), N_("Pixels to spare on each side of the ship"),
                             NUMBER(margin, 0, 256, 16)},
    [SKROV_OPTION_ROUGH] = {"rough", N_("Rough"),
                            N_("How many pixels the edge wanders, like rock; 0 is smooth"),
                            NUMBER(rough, 0, SKROV_MAX_ROUGHNESS, 0)},
    [SKROV_OPTION_BY_CELL] =
        {"by-cell", N_("Ignore colours"),
         N_("Include every pixel that the game treats the same, whatever its colour"),
         SWITCH(by_cell, false)},
    [SKROV_OPTION_ONE_COLOUR] =
        {"one-colour", N_("One colour only"),
         N_("Stop at any other colour, even if the game sees no difference"),
         SWITCH(one_colour, false)},
    [SKROV_OPTION_JOINED] =
        {"joined", N_("Joined only"),
         N_("Select only the area that you click, not similar pixels elsewhere"),
         SWITCH(joined, false)},
    [SKROV_OPTION_SCATTER] = {"scatter", N_("Scatter"),
                              N_("Drag over an area to scatter objects in it"),
                              SWITCH(scatter, false)},
    [SKROV_OPTION_COUNT] = {"count", N_("Count"), N_("How many objects to scatter"),
                            NUMBER(count, 1, SKROV_MAX_OBJECTS, 12)},
    [SKROV_OPTION_SEED] = {"seed", N_("Seed"), N_("The same seed scatters the same field"),
                           NUMBER(seed, 0, 99999, 1)},
    [SKROV_OPTION_DEGREES] = {"degrees", N_("Turn"), N_("Degrees clockwise"),
                              NUMBER(degrees, -180, 180, 0)},
    [SKROV_OPTION_FLIPPED] = {"flipped", N_("Flipped"), N_("Swap the picture’s left and right"),
                              SWITCH(flipped, false)},
    [SKROV_OPTION_SOLID] = {"solid", N_("As solid"),
                            N_("The ship hits it; otherwise it is decoration"),
                            SWITCH(solid, false)},
    [SKROV_OPTION_LETTERS] = {"letters", N_("Letters"), N_("The height of the letters in pixels"),
                              NUMBER(letters, SKROV_LEAST_SIGN_SIZE, SKROV_MOST_SIGN_SIZE,
                                     SKROV_DEFAULT_SIGN_SIZE)},
    [SKROV_OPTION_OUTSIDE] = {"outside", N_("Outside"),
                              N_("The area gets the open sky instead of the interior"),
                              SWITCH(outside, false)},
    [SKROV_OPTION_GRID] = {"grid", N_("Snap"), N_("Snap to a grid of this many pixels; 0 is off"),
                           NUMBER(grid, 0, 512, 0)},
    [SKROV_OPTION_MIRROR_X] = {"mirror-x", N_("Mirror sideways"),
                               N_("Paint on the left and the right at once"),
                               SWITCH(mirror_x, false)},
    [SKROV_OPTION_MIRROR_Y] = {"mirror-y", N_("Mirror up and down"),
                               N_("Paint at the top and the bottom at once"),
                               SWITCH(mirror_y, false)},
};

int32_t skrov_tool_options_get(const SkrovToolOptions *options, SkrovOption option)
{
    const SkrovOptionInfo *info = &skrov_options[option];
    gconstpointer member = (const char *)options + info->offset;
    return info->type == SKROV_OPTION_TYPE_SWITCH ? *(const bool *)member
                                                  : *(const int32_t *)member;
}

void skrov_tool_options_set(SkrovToolOptions *options, SkrovOption option, int32_t value)
{
    const SkrovOptionInfo *info = &skrov_options[option];
    gpointer member = (char *)options + info->offset;
    if (info->type == SKROV_OPTION_TYPE_SWITCH)
        *(bool *)member = value > 0;
    else
        *(int32_t *)member = CLAMP(value, info->min, info->max);
}

SkrovToolOptions skrov_tool_options_initial(void)
{
    SkrovToolOptions options;
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        skrov_tool_options_set(&options, option, skrov_options[option].initial);
    return options;
}
