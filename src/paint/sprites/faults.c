#include "faults.h"

#include "level/pixels/islands.h"

#include <string.h>

enum {
    MOST_FRAMES = 16,
    LONGEST_FRAME = 4, /* times its shorter side */
    SAME_COLOUR = 24,  /* the most that a channel of a background may vary */
};

SkrovTexture *skrov_sprite_to_texture(const SkrovSprite *sprite)
{
    SkrovTexture *texture = skrov_texture_new(sprite->width, sprite->height);
    memcpy(texture->pixels, sprite->pixels,
           (size_t)sprite->width * sprite->height * sizeof *sprite->pixels);
    return texture;
}

static SkrovStencil *find_opaque(const SkrovTexture *sprite)
{
    SkrovStencil *opaque = skrov_stencil_new((SkrovPoint){sprite->width, sprite->height});
    for (int32_t y = 0; y < sprite->height; y++) {
        for (int32_t x = 0; x < sprite->width; x++) {
            if (skrov_sprite_is_opaque(sprite, x, y))
                skrov_stencil_add_point(opaque, x, y);
        }
    }
    return opaque;
}

static bool could_be_frame(int32_t width, int32_t height)
{
    return MIN(width, height) >= 5 && MAX(width, height) <= LONGEST_FRAME * MIN(width, height);
}

static bool is_opaque(const SkrovTexture *sprite, bool transposed, int32_t along, int32_t across)
{
    return transposed ? skrov_sprite_is_opaque(sprite, across, along)
                      : skrov_sprite_is_opaque(sprite, along, across);
}

/* Whether the sprite repeats `count` times along one axis, with next to nothing at the seams. */
static bool repeats(const SkrovTexture *sprite, bool transposed, int32_t count)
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
static int32_t count_separate_frames(const SkrovTexture *sprite)
{
    g_autoptr(SkrovStencil) opaque = find_opaque(sprite);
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

int32_t skrov_sprite_count_frames(const SkrovTexture *sprite)
{
    int32_t frames = count_separate_frames(sprite);
    for (int32_t count = MOST_FRAMES; count > frames; count--) {
        if (repeats(sprite, false, count) || repeats(sprite, true, count))
            return count;
    }
    return frames;
}

bool skrov_pixel_is_background(SkrovPixel pixel, SkrovPixel background)
{
    SkrovChannels a = skrov_pixel_channels(pixel);
    SkrovChannels b = skrov_pixel_channels(background);
    return MAX(ABS(a.red - b.red), MAX(ABS(a.green - b.green), ABS(a.blue - b.blue))) <=
           SAME_COLOUR;
}

/* A ship that really is a rectangle has no colour that wraps round another shape from two corners.
 */
static bool has_background(const SkrovTexture *sprite, SkrovPixel colour)
{
    SkrovRect figure = {0};
    for (int32_t i = 0; i < sprite->width * sprite->height; i++) {
        SkrovPoint at = {i % sprite->width, i / sprite->width};
        if (!skrov_sprite_is_opaque(sprite, at.x, at.y))
            return false;
        if (!skrov_pixel_is_background(sprite->pixels[i], colour))
            figure = skrov_rect_union(figure, skrov_rect_between(at, at));
    }
    int32_t corners = 0;
    int32_t notches = 0;
    for (int32_t i = 0; i < 4; i++) {
        corners += skrov_pixel_is_background(
            skrov_texture_get(sprite, i % 2 * (sprite->width - 1), i / 2 * (sprite->height - 1)),
            colour);
        notches += skrov_pixel_is_background(
            skrov_texture_get(sprite, figure.x + i % 2 * (figure.width - 1),
                              figure.y + i / 2 * (figure.height - 1)),
            colour);
    }
    bool is_large = figure.width * figure.height * 8 >= sprite->width * sprite->height;
    return is_large && corners >= 2 && notches >= 2;
}

bool skrov_sprite_find_background(const SkrovTexture *sprite, SkrovPixel *colour)
{
    *colour = sprite->pixels[0];
    if (has_background(sprite, *colour))
        return true;
    *colour = sprite->pixels[sprite->width * sprite->height - 1];
    return has_background(sprite, *colour);
}

/* A ship is the same on both sides of its length, and narrower in front. */
int32_t skrov_sprite_guess_turns(const SkrovTexture *sprite)
{
    g_autoptr(SkrovStencil) opaque = find_opaque(sprite);
    SkrovRect box = skrov_stencil_get_bounds(opaque);
    int64_t area = 0;
    int64_t left_right = 0; /* pixels that have a mirror image */
    int64_t top_bottom = 0;
    int64_t rightward = 0;
    for (int32_t i = 0; i < box.width * box.height; i++) {
        SkrovPoint at = {i % box.width, i / box.width};
        if (!skrov_sprite_is_opaque(sprite, box.x + at.x, box.y + at.y))
            continue;
        area++;
        left_right += skrov_sprite_is_opaque(sprite, box.x + box.width - 1 - at.x, box.y + at.y);
        top_bottom += skrov_sprite_is_opaque(sprite, box.x + at.x, box.y + box.height - 1 - at.y);
        rightward += 2 * at.x - (box.width - 1);
    }
    if (top_bottom * 100 < area * 93 || left_right * 100 >= area * 90)
        return 0;
    return rightward <= 0 ? 3 : 1;
}
