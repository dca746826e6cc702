/* Sprites whose hull is not the ship that their maker sees. */
#include "common.h"
#include "paint/sprites/faults.h"

enum {

    SOFT_EDGE = 2,      /* pixels of faint edge that any smooth sprite has */
    FAINT_PERCENT = 60, /* of the sprite's greatest alpha */
    FAINT_HULL_PERCENT = 15,
};

static SkrovPixel get_pixel(const SkrovSprite *sprite, int32_t x, int32_t y)
{
    bool inside = skrov_rect_contains((SkrovRect){0, 0, sprite->width, sprite->height}, x, y);
    return inside ? sprite->pixels[y * sprite->width + x] : SKROV_CLEAR;
}

static bool is_near_firm(const SkrovSprite *sprite, SkrovPoint at, uint32_t firm)
{
    for (int32_t dy = -SOFT_EDGE; dy <= SOFT_EDGE; dy++) {
        for (int32_t dx = -SOFT_EDGE; dx <= SOFT_EDGE; dx++) {
            if (skrov_pixel_keyed_alpha(get_pixel(sprite, at.x + dx, at.y + dy)) > firm)
                return true;
        }
    }
    return false;
}

/* Light, unlike a shadow, and plain to see, unlike the rim of a glow. */
static bool is_like_glass(SkrovPixel pixel)
{
    const uint32_t least = 80;
    return skrov_pixel_keyed_alpha(pixel) >= least &&
           skrov_pixel_brightness(pixel | SKROV_BLACK, 0) >= least;
}

/* The points of the hull that lie in a shadow or a glow; 0 if they are too few to matter. */
static unsigned long count_faint_points(const SkrovSprite *sprite)
{
    uint32_t greatest = 0;
    for (int32_t i = 0; i < sprite->width * sprite->height; i++)
        greatest = MAX(greatest, skrov_pixel_keyed_alpha(sprite->pixels[i]));
    const SkrovPoint *points = skrov_hull_get_points(sprite->hull);
    size_t count = skrov_hull_get_count(sprite->hull);
    size_t faint = 0;
    size_t glass = 0;
    for (size_t i = 0; i < count; i++) {
        SkrovPoint at = {points[i].x + sprite->width / 2, points[i].y + sprite->height / 2};
        if (is_near_firm(sprite, at, greatest * FAINT_PERCENT / 100))
            continue;
        faint++;
        glass += is_like_glass(get_pixel(sprite, at.x, at.y));
    }
    /* A window is on one side of the ship, where a glow goes all round. */
    if (glass * 2 <= count)
        faint -= glass;
    return faint * 100 >= count * FAINT_HULL_PERCENT ? faint : 0;
}

static char *describe_fault(const SkrovSprite *ship)
{
    g_autoptr(SkrovTexture) picture = skrov_sprite_to_texture(ship);
    int32_t frames = skrov_sprite_count_frames(picture);
    if (frames > 1) {
        return g_strdup_printf(ngettext("%s looks like a sheet of %d frame, and all of it "
                                        "collides; save one frame as the ship",
                                        "%s looks like a sheet of %d frames, and all of it "
                                        "collides; save one frame as the ship",
                                        frames),
                               ship->name, frames);
    }
    SkrovPixel background;
    if (skrov_sprite_find_background(picture, &background)) {
        g_autofree char *colour = skrov_pixel_format(background);
        return g_strdup_printf(_("%s has a solid background, %s, so the whole rectangle collides; "
                                 "make the background transparent or magenta"),
                               ship->name, colour);
    }
    unsigned long faint = count_faint_points(ship);
    if (faint == 0)
        return NULL;
    return g_strdup_printf(ngettext("%s has a faint shadow or glow that collides too, at %lu point "
                                    "of the hull; remove it, or lower its alpha to 20",
                                    "%s has a faint shadow or glow that collides too, at %lu "
                                    "points of the hull; remove it, or lower its alpha to 20",
                                    faint),
                           ship->name, faint);
}

static SkrovFinding *find_odd_ship(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    char *message = describe_fault(scene->level->settings->ship);
    if (!message)
        return NULL;
    SkrovFinding *finding = skrov_finding_new(
        skrov_hull_bounds_at(scene->hull, skrov_flight_start(scene->world).position));
    finding->message = message;
    return finding;
}

const SkrovCheck skrov_check_odd_ship = {
    .id = "odd-ship",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Odd ship"),
    .remedy = N_("Fix the ship’s sprite, from the Level menu"),
    .run = find_odd_ship,
};
