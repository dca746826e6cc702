/* Sprites whose hull is not the ship that their maker sees. */
#include "common.h"
#include "level/islands.h"

enum {
    MOST_FRAMES = 16,
    LONGEST_FRAME = 4,  /* times its shorter side */
    SAME_COLOUR = 24,   /* the most that a channel of a background may vary */
    SOFT_EDGE = 2,      /* pixels of faint edge that any smooth sprite has */
    FAINT_PERCENT = 60, /* of the sprite's greatest alpha */
    FAINT_HULL_PERCENT = 15,
};

static SkrovPixel get_pixel(const SkrovSprite *sprite, int32_t x, int32_t y)
{
    bool inside = skrov_rect_contains((SkrovRect){0, 0, sprite->width, sprite->height}, x, y);
    return inside ? sprite->pixels[y * sprite->width + x] : SKROV_CLEAR;
}

static bool could_be_frame(int32_t width, int32_t height)
{
    return MIN(width, height) >= 5 && MAX(width, height) <= LONGEST_FRAME * MIN(width, height);
}

static bool is_opaque(const SkrovSprite *sprite, bool transposed, int32_t along, int32_t across)
{
    return transposed ? skrov_hull_is_opaque(sprite->hull, across, along)
                      : skrov_hull_is_opaque(sprite->hull, along, across);
}

/* Whether the sprite repeats `count` times along one axis, with next to nothing at the seams. */
static bool repeats(const SkrovSprite *sprite, bool transposed, int32_t count)
{
    int32_t length = transposed ? sprite->height : sprite->width;
    int32_t breadth = transposed ? sprite->width : sprite->height;
    int32_t frame = length / count;
    if (length % count != 0 || !could_be_frame(frame, breadth))
        return false;
    int32_t both = 0;
    int32_t either = 0;
    int32_t joined = 0;
    for (int32_t along = frame; along < length; along++) {
        for (int32_t across = 0; across < breadth; across++) {
            bool here = is_opaque(sprite, transposed, along, across);
            bool before = is_opaque(sprite, transposed, along - frame, across);
            both += here && before;
            either += here || before;
            joined +=
                along % frame == 0 && here && is_opaque(sprite, transposed, along - 1, across);
        }
    }
    return both * 100 >= either * 85 && joined * 8 <= breadth * (count - 1);
}

static void list_area(const SkrovIsland *island, gpointer areas)
{
    SkrovRect bounds = skrov_island_get_bounds(island);
    uint32_t area = could_be_frame(bounds.width, bounds.height) ? island->area : 0;
    g_array_append_val(areas, area);
}

/* Frames that lie apart may show the ship at any angle, so only their sizes are compared. */
static int32_t count_separate_frames(const SkrovSprite *sprite)
{
    g_autoptr(SkrovStencil) opaque = skrov_hull_find_opaque(sprite->hull);
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    skrov_visit_islands(opaque, list_area, areas, NULL);
    uint64_t largest = 0;
    for (guint i = 0; i < areas->len; i++)
        largest = MAX(largest, g_array_index(areas, uint32_t, i));
    int32_t frames = 0;
    uint64_t covered = 0;
    for (guint i = 0; i < areas->len; i++) {
        uint64_t area = g_array_index(areas, uint32_t, i);
        if (area * 10 >= largest * 7) {
            frames++;
            covered += area;
        }
    }
    return covered * 10 >= skrov_stencil_count(opaque) * 8 ? frames : 1;
}

static int32_t count_frames(const SkrovSprite *sprite)
{
    int32_t frames = count_separate_frames(sprite);
    for (int32_t count = MOST_FRAMES; count > frames; count--) {
        if (repeats(sprite, false, count) || repeats(sprite, true, count))
            return count;
    }
    return frames;
}

static bool is_like(SkrovPixel first, SkrovPixel second)
{
    SkrovChannels a = skrov_pixel_channels(first);
    SkrovChannels b = skrov_pixel_channels(second);
    return MAX(ABS(a.red - b.red), MAX(ABS(a.green - b.green), ABS(a.blue - b.blue))) <=
           SAME_COLOUR;
}

/* A ship that really is a rectangle has no colour that wraps round another shape from two corners.
 */
static bool has_background(const SkrovSprite *sprite, SkrovPixel colour)
{
    SkrovRect figure = {0};
    for (int32_t i = 0; i < sprite->width * sprite->height; i++) {
        SkrovPoint at = {i % sprite->width, i / sprite->width};
        if (!skrov_hull_is_opaque(sprite->hull, at.x, at.y))
            return false;
        if (!is_like(sprite->pixels[i], colour))
            figure = skrov_rect_union(figure, skrov_rect_between(at, at));
    }
    int32_t corners = 0;
    int32_t notches = 0;
    for (int32_t i = 0; i < 4; i++) {
        corners += is_like(
            get_pixel(sprite, i % 2 * (sprite->width - 1), i / 2 * (sprite->height - 1)), colour);
        notches += is_like(get_pixel(sprite, figure.x + i % 2 * (figure.width - 1),
                                     figure.y + i / 2 * (figure.height - 1)),
                           colour);
    }
    bool is_large = figure.width * figure.height * 8 >= sprite->width * sprite->height;
    return is_large && corners >= 2 && notches >= 2;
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
    int32_t frames = count_frames(ship);
    if (frames > 1) {
        return g_strdup_printf(ngettext("%s looks like a sheet of %d frame, and all of it "
                                        "collides; save one frame as the ship",
                                        "%s looks like a sheet of %d frames, and all of it "
                                        "collides; save one frame as the ship",
                                        frames),
                               ship->name, frames);
    }
    const SkrovPixel corners[] = {ship->pixels[0], ship->pixels[ship->width * ship->height - 1]};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        g_autofree char *colour = skrov_pixel_format(corners[i]);
        if (has_background(ship, corners[i]))
            return g_strdup_printf(_("%s has a solid background, %s, so the whole rectangle "
                                     "collides; make the background transparent or magenta"),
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
    .run = find_odd_ship,
};
