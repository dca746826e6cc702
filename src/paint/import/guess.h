/* First guesses at what the colours of a picture stand for. */
#pragma once

#include "import.h"

/* The colour of the air, as skrov_pixel_colour() gives it. */
SkrovPixel skrov_picture_guess_air(const SkrovLevel *picture);

/* What a colour probably does to a ship, in a picture that has this air. */
SkrovCell skrov_colour_guess_cell(SkrovPixel colour, SkrovPixel air);

enum {
    SKROV_SURVEYED_COLOURS = 28
};

/* What an import starts from. Immutable. */
typedef struct {
    SkrovLevel *few_colours; /* the picture, or of a scan a copy that has few */
    GArray *colours;         /* its commonest, as SkrovColourCount */
    SkrovPixel air;
    bool is_level; /* it has the standard colours */
    bool is_map;   /* it has several flat colours, and no shades */
} SkrovPictureSurvey;

SkrovPictureSurvey *skrov_picture_survey_new(const SkrovLevel *picture);
SkrovPictureSurvey *skrov_picture_survey_ref(const SkrovPictureSurvey *survey);
void skrov_picture_survey_unref(SkrovPictureSurvey *survey);

/* For one of its colours, and for all that are not listed. */
SkrovKind skrov_survey_guess_kind(const SkrovPictureSurvey *survey, guint index,
                                  const SkrovGame *game);
SkrovKind skrov_survey_guess_rest(const SkrovPictureSurvey *survey, const SkrovGame *game);

/* Rules for the standard markers, which a threshold would take for wall or air. Returns how many.
 */
size_t skrov_list_marker_rules(const SkrovGame *game, SkrovColourRule rules[3]);
