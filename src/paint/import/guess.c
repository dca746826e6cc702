#include "guess.h"

#include "level/game/standard.h"

enum {
    CANDIDATES = 16,
    NEAR = 24, /* colours this close are one to the eye, as in a scan or a gradient */
};

/* How many pixels of a row have this colour, or nearly, out of 1. */
static double share_of_row(const SkrovLevel *picture, int32_t y, SkrovPixel colour)
{
    int32_t count = 0;
    for (int32_t x = 0; x < picture->width; x++)
        count += skrov_pixel_distance(skrov_pixel_colour(skrov_level_get_texel(picture, x, y).art),
                                      colour) <= NEAR;
    return (double)count / picture->width;
}

static bool is_sky(const SkrovLevel *picture, SkrovPixel colour)
{
    return share_of_row(picture, 0, colour) > 0.5 &&
           share_of_row(picture, picture->height - 1, colour) < 0.25;
}

/* Black on white, where the ink is the wall however much of it there is. */
static bool is_drawing(const GArray *colours)
{
    if (colours->len < 2)
        return false;
    SkrovPixel first = g_array_index(colours, SkrovColourCount, 0).colour;
    SkrovPixel second = g_array_index(colours, SkrovColourCount, 1).colour;
    return skrov_pixel_brightness(first, 0) < 64 && skrov_pixel_brightness(second, 0) > 192;
}

SkrovPixel skrov_picture_guess_air(const SkrovLevel *picture)
{
    g_autoptr(GArray) colours = skrov_level_list_colours(picture, CANDIDATES);
    uint64_t area = (uint64_t)picture->width * picture->height;
    for (guint i = 0; i < colours->len; i++) {
        SkrovColourCount entry = g_array_index(colours, SkrovColourCount, i);
        if (entry.colour == SKROV_CLEAR && entry.count > area / 20)
            return SKROV_CLEAR;
    }
    SkrovPoint above = {picture->spawn.x, MAX(picture->spawn.y - 8, 0)};
    if (picture->has_spawn && skrov_level_count_cells(picture).spawn == 1)
        return skrov_pixel_colour(skrov_level_get_texel(picture, above.x, above.y).art);
    /* A cave's ceiling is as dark as a night sky, but then the paper is light. */
    if (is_drawing(colours))
        return g_array_index(colours, SkrovColourCount, 1).colour;
    for (guint i = 0; i < colours->len; i++) {
        SkrovColourCount entry = g_array_index(colours, SkrovColourCount, i);
        if (entry.count > area / 20 && is_sky(picture, entry.colour))
            return entry.colour;
    }
    return g_array_index(colours, SkrovColourCount, 0).colour;
}

SkrovCell skrov_colour_guess_cell(SkrovPixel colour, SkrovPixel air)
{
    if (colour == SKROV_CLEAR || skrov_pixel_distance(colour, air) <= NEAR)
        return SKROV_CELL_AIR;
    if (skrov_pixel_is_marker(colour))
        return skrov_texel_cell((SkrovTexel){colour}, SKROV_FORM_SINGLE);
    /* Clouds, and the like, on a light sky. */
    bool is_pale = skrov_pixel_brightness(air, 0) > 160 && skrov_pixel_brightness(colour, 0) > 192;
    return is_pale ? SKROV_CELL_AIR : SKROV_CELL_SOLID | SKROV_CELL_HARMFUL;
}

/* Whether there are colours other than greys and the markers, as a sketch with soft edges lacks. */
static bool has_hues(const GArray *colours)
{
    for (guint i = 0; i < colours->len; i++) {
        SkrovPixel colour = g_array_index(colours, SkrovColourCount, i).colour;
        SkrovChannels c = skrov_pixel_channels(colour);
        if (!skrov_pixel_is_marker(colour) && (c.red != c.green || c.red != c.blue))
            return true;
    }
    return false;
}

SkrovPictureSurvey *skrov_picture_survey_new(const SkrovLevel *picture)
{
    SkrovPictureSurvey *survey = g_atomic_rc_box_new0(SkrovPictureSurvey);
    survey->few_colours = skrov_level_new_with_few_colours(picture, SKROV_SURVEYED_COLOURS);
    survey->colours = skrov_level_list_colours(survey->few_colours, SKROV_SURVEYED_COLOURS);
    survey->air = skrov_picture_guess_air(survey->few_colours);
    survey->is_level = picture->has_spawn && skrov_level_has_cell(picture, SKROV_CELL_GOAL) &&
                       skrov_level_has_cell(picture, SKROV_CELL_HARMFUL);
    survey->is_map = skrov_level_equal(picture, survey->few_colours) && has_hues(survey->colours);
    return survey;
}

SkrovPictureSurvey *skrov_picture_survey_ref(const SkrovPictureSurvey *survey)
{
    return g_atomic_rc_box_acquire((SkrovPictureSurvey *)survey);
}

static void clear_survey(gpointer data)
{
    SkrovPictureSurvey *survey = data;
    skrov_level_free(survey->few_colours);
    g_array_unref(survey->colours);
}

void skrov_picture_survey_unref(SkrovPictureSurvey *survey)
{
    g_atomic_rc_box_release_full(survey, clear_survey);
}

SkrovKind skrov_survey_guess_kind(const SkrovPictureSurvey *survey, guint index,
                                  const SkrovGame *game)
{
    SkrovPixel colour = g_array_index(survey->colours, SkrovColourCount, index).colour;
    const SkrovPalette *palette = skrov_level_get_palette(survey->few_colours, SKROV_LAYER_ART);
    int32_t entry = palette ? skrov_palette_find(palette, colour, 0) : -1;
    SkrovKind own = SKROV_NO_KIND;
    if (game->reading == SKROV_READ_COLOUR || (game->reading == SKROV_READ_INDEX && entry >= 0))
        own = skrov_game_match(game, colour, (uint8_t)entry);
    /* Unless the two agree on the air, the picture is not in this game's terms. */
    bool is_air = colour == survey->air;
    if (own != SKROV_NO_KIND && !(is_air && game->kinds[own].cell) &&
        (is_air || own != SKROV_KIND_AIR || game->reading == SKROV_READ_COLOUR))
        return own;
    return skrov_game_find_likest(game, SKROV_FORM_SINGLE,
                                  skrov_colour_guess_cell(colour, survey->air));
}

SkrovKind skrov_survey_guess_rest(const SkrovPictureSurvey *survey, const SkrovGame *game)
{
    return skrov_game_find_likest(game, SKROV_FORM_SINGLE,
                                  survey->is_map ? SKROV_CELL_SOLID | SKROV_CELL_HARMFUL
                                                 : SKROV_CELL_AIR);
}

size_t skrov_list_marker_rules(const SkrovGame *game, SkrovColourRule rules[3])
{
    static const SkrovPixel markers[] = {SKROV_GREEN, SKROV_BLUE, SKROV_RED};
    for (size_t i = 0; i < G_N_ELEMENTS(markers); i++) {
        SkrovCell cell = skrov_texel_cell((SkrovTexel){markers[i]}, SKROV_FORM_SINGLE);
        rules[i] =
            (SkrovColourRule){markers[i], skrov_game_find_likest(game, SKROV_FORM_SINGLE, cell)};
    }
    return G_N_ELEMENTS(markers);
}
