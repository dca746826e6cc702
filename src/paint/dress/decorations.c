/* A decoration's place follows from a grid and the pixels under it alone, so that an edit moves
 * none but those that it touches. */
#include "picture.h"

enum {
    GRID = 44,
    ROCK_GRID = 72,
    SUNK = 3, /* pixels of it that the ground hides */
    HEADROOM = 6,
    ROLL_PLACE = 30,
    ROLL_CHOICE = 40,
};

/* NULL for about two places in five. */
static const SkrovTexture *choose(const SkrovDressedArea *job, SkrovPlacing placing,
                                  SkrovPoint square)
{
    const SkrovTexture *choices[SKROV_MAX_DECORATIONS];
    int32_t count = 0;
    for (int32_t i = 0; i < job->art->decoration_count; i++) {
        if (job->art->decorations[i].placing == placing)
            choices[count++] = job->art->decorations[i].picture;
    }
    int32_t roll = skrov_dressed_area_roll(job, ROLL_CHOICE + (int32_t)placing, square.x, square.y);
    return count > 0 && roll % 5 >= 2 ? choices[roll / 5 % count] : NULL;
}

static void draw(const SkrovDressedArea *job, const SkrovTexture *picture, SkrovPoint corner,
                 bool in_rock, bool flipped)
{
    SkrovRect area = skrov_rect_intersect(
        (SkrovRect){corner.x, corner.y, picture->width, picture->height}, job->area);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const SkrovPixel *row = skrov_texture_get_row(picture, y - corner.y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            size_t i = skrov_relief_locate(&job->relief, x, y);
            uint8_t cell = job->relief.cells[i] & (SKROV_CELL_SOLID | SKROV_CELL_PAD);
            SkrovPixel *out = skrov_dressed_area_locate(job, x, y);
            if (in_rock ? cell == SKROV_CELL_SOLID && job->relief.depths[i] > 3 * SKROV_DEPTH_UNIT
                        : !cell)
                *out = skrov_pixel_over(
                    *out, row[flipped ? corner.x + picture->width - 1 - x : x - corner.x], 256);
        }
    }
}

static bool is_rock(const SkrovLevel *level, int32_t x, int32_t y)
{
    return (skrov_level_get_cell(level, x, y) & (SKROV_CELL_SOLID | SKROV_CELL_PAD)) ==
           SKROV_CELL_SOLID;
}

/* `foot` is the last pixel of air, and `down` is 1 on a floor and -1 on a ceiling. */
static bool has_room(const SkrovLevel *level, const SkrovTexture *picture, SkrovPoint foot,
                     int32_t down)
{
    int32_t side = picture->width / 6;
    for (int32_t x = foot.x - side; x <= foot.x + side; x += MAX(side, 1)) {
        if (!is_rock(level, x, foot.y + down * 2 * SUNK) ||
            !is_rock(level, x, foot.y + down * 4 * SUNK) ||
            skrov_level_is_solid(level, x, foot.y - down * picture->height / 2) ||
            skrov_level_is_solid(level, x, foot.y - down * (picture->height - SUNK + HEADROOM)))
            return false;
    }
    /* Nothing stands in front of a pad's light. */
    for (int32_t x = foot.x - picture->width / 2; x <= foot.x + picture->width / 2; x += 2) {
        if ((skrov_level_get_cell(level, x, foot.y + down) |
             skrov_level_get_cell(level, x, foot.y - down)) &
            SKROV_CELL_PAD)
            return false;
    }
    return true;
}

static void draw_column(const SkrovDressedArea *job, SkrovPoint square)
{
    const SkrovLevel *level = job->level;
    int32_t roll = skrov_dressed_area_roll(job, ROLL_PLACE, square.x, square.y);
    int32_t x = square.x * GRID + roll % (GRID * 2 / 3);
    for (int32_t y = square.y * GRID;
         x < level->width && y < MIN((square.y + 1) * GRID, level->height); y++) {
        for (int32_t down = 1; down >= -1 && !skrov_level_is_solid(level, x, y); down -= 2) {
            const SkrovTexture *picture =
                is_rock(level, x, y + down)
                    ? choose(job, down > 0 ? SKROV_ON_FLOOR : SKROV_ON_CEILING, square)
                    : NULL;
            if (picture && has_room(level, picture, (SkrovPoint){x, y}, down))
                draw(job, picture,
                     (SkrovPoint){x - picture->width / 2,
                                  down > 0 ? y + SUNK + 1 - picture->height : y - SUNK},
                     false, roll / GRID % 2);
        }
    }
}

static void draw_in_rock(const SkrovDressedArea *job, SkrovPoint square)
{
    const SkrovTexture *picture = choose(job, SKROV_IN_ROCK, square);
    int32_t roll = skrov_dressed_area_roll(job, ROLL_PLACE + 1, square.x, square.y);
    if (!picture || roll % 2)
        return;
    const int32_t jitter = ROCK_GRID * 2 / 3;
    SkrovPoint centre = {square.x * ROCK_GRID + roll / 4 % jitter,
                         square.y * ROCK_GRID + roll / 4 / jitter % jitter};
    for (int32_t i = 0; i < 9; i++) {
        if (!is_rock(job->level, centre.x + (i % 3 - 1) * (picture->width / 2 + HEADROOM),
                     centre.y + (i / 3 - 1) * (picture->height / 2 + HEADROOM)))
            return;
    }
    draw(job, picture, (SkrovPoint){centre.x - picture->width / 2, centre.y - picture->height / 2},
         true, roll / 2 % 2);
}

static void visit_squares(const SkrovDressedArea *job, int32_t side,
                          void (*visit)(const SkrovDressedArea *job, SkrovPoint square))
{
    SkrovRect near = skrov_rect_intersect(skrov_rect_grow(job->area, SKROV_MAX_DECORATION_SIDE),
                                          skrov_level_get_bounds(job->level));
    for (int32_t y = near.y / side; y * side < near.y + near.height; y++) {
        for (int32_t x = near.x / side; x * side < near.x + near.width; x++)
            visit(job, (SkrovPoint){x, y});
    }
}

void skrov_dress_decorations(const SkrovDressedArea *job)
{
    visit_squares(job, GRID, draw_column);
    visit_squares(job, ROCK_GRID, draw_in_rock);
}
