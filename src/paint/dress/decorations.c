/* A decoration's place follows from a grid and the pixels under it alone, so that an edit moves
 * none but those that it touches. Large ones have a wider grid, and stand behind the small ones. */
#include "level/pixels/plane.h"
#include "paint/marks.h"
#include "picture.h"

enum {
    SUNK = 3, /* pixels of it that the ground hides */
    HEADROOM = 6,
    PROBE_GAP = 24, /* at most, between the pixels that a large one's room is judged by */
    ROLL_PLACE = 30,
    ROLL_CHOICE = 40,
    ROLL_LARGE = 100,
    TWILIGHT = SKROV_INDOORS / 4, /* nothing stands where the shelter is further from either end */
    UNDER_WATER = 200,            /* out of 256, so that the water's colour lies over it */
};

typedef struct {
    bool is_large;
    int32_t grid, rock_grid;
} Scale;

static const Scale small = {false, 44, 72};
static const Scale large = {true, 150, 260};

typedef struct {
    const SkrovDressedArea *job;
    const Scale *scale;
    bool in_water;
    /* While changes are sought. Edited pixels pass for anything, and make a place doubtful. */
    const SkrovStencil *edited, *relit;
    GArray *found;
    bool is_doubtful;
} Placer;

typedef struct {
    const SkrovTexture *picture;
    SkrovPoint corner;
    SkrovPlacing placing;
    bool flipped;
} Placed;

static int32_t roll(const Placer *placer, int32_t purpose, SkrovPoint square)
{
    return skrov_dressed_area_roll(
        placer->job, purpose + (placer->scale->is_large ? ROLL_LARGE : 0), square.x, square.y);
}

static int32_t list_choices(const Placer *placer, const SkrovScenery *scenery, SkrovPlacing placing,
                            const SkrovTexture **choices)
{
    int32_t count = 0;
    for (int32_t i = 0; i < scenery->decoration_count; i++) {
        const SkrovTexture *picture = scenery->decorations[i].picture;
        if (scenery->decorations[i].placing == placing &&
            (MAX(picture->width, picture->height) > SKROV_SMALL_DECORATION_SIDE) ==
                placer->scale->is_large)
            choices[count++] = picture;
    }
    return count;
}

/* NULL for about two places in five. Rock and water have those of both sceneries. */
static const SkrovTexture *choose(const Placer *placer, bool is_inside, SkrovPlacing placing,
                                  SkrovPoint square)
{
    const SkrovThemeArt *art = placer->job->art;
    bool is_shared = (placing == SKROV_IN_ROCK || placing == SKROV_IN_WATER) &&
                     !placer->job->level->settings->look.is_first_edition;
    int32_t chance = roll(placer, ROLL_CHOICE + (int32_t)placing, square);
    if (chance % 5 < 2)
        return NULL;
    const SkrovTexture *choices[2 * SKROV_MAX_DECORATIONS];
    int32_t count = is_inside ? 0 : list_choices(placer, &art->outside, placing, choices);
    if (is_inside || is_shared)
        count += list_choices(placer, &art->inside, placing, choices + count);
    return count > 0 ? choices[chance / 5 % count] : NULL;
}

static SkrovRect get_bounds(const Placed *placed)
{
    return (SkrovRect){placed->corner.x, placed->corner.y, placed->picture->width,
                       placed->picture->height};
}

static void draw(const SkrovDressedArea *job, const Placed *placed)
{
    SkrovRect bounds = get_bounds(placed);
    SkrovRect area = skrov_rect_intersect(bounds, job->area);
    bool in_rock = placed->placing == SKROV_IN_ROCK;
    bool in_water = placed->placing == SKROV_IN_WATER;
    uint8_t medium = in_rock ? SKROV_CELL_SOLID : in_water ? SKROV_CELL_LIQUID : 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const SkrovPixel *row = skrov_texture_get_row(placed->picture, y - bounds.y);
        SkrovPixel *out = skrov_dressed_area_locate(job, area.x, y);
        size_t i = skrov_relief_locate(&job->relief, area.x, y);
        for (int32_t x = area.x; x < area.x + area.width; x++, i++, out++) {
            if ((job->relief.cells[i] & (SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_LIQUID)) ==
                    medium &&
                (!in_rock || job->relief.depths[i] > 3 * SKROV_DEPTH_UNIT))
                *out = skrov_pixel_over(
                    *out, row[placed->flipped ? bounds.x + bounds.width - 1 - x : x - bounds.x],
                    in_water ? UNDER_WATER : 256);
        }
    }
}

static void put(const Placer *placer, Placed placed)
{
    SkrovRect bounds = get_bounds(&placed);
    if (!placer->found)
        draw(placer->job, &placed);
    else if (placer->is_doubtful)
        g_array_append_val(placer->found, bounds);
}

static bool is_edited(Placer *placer, int32_t x, int32_t y)
{
    bool edited = placer->edited && skrov_stencil_contains(placer->edited, x, y);
    placer->is_doubtful |= edited;
    return edited;
}

/* Whether a pixel has `wanted` of these flags. */
static bool has_cell(Placer *placer, int32_t x, int32_t y, SkrovCell flags, SkrovCell wanted)
{
    return is_edited(placer, x, y) ||
           (skrov_level_get_cell(placer->job->level, x, y) & flags) == wanted;
}

static bool is_rock(Placer *placer, int32_t x, int32_t y)
{
    return has_cell(placer, x, y, SKROV_CELL_SOLID | SKROV_CELL_PAD, SKROV_CELL_SOLID);
}

/* Whether it is the air or the water that the decoration is for. */
static bool is_free(Placer *placer, int32_t x, int32_t y)
{
    const SkrovLevel *level = placer->job->level;
    if (is_edited(placer, x, y))
        return true;
    if (skrov_level_is_solid(level, x, y))
        return false;
    SkrovKind kind = skrov_level_get_game(level)->material_hash &&
                             !level->settings->look.is_first_edition &&
                             skrov_level_contains(level, x, y)
                         ? skrov_level_get_kind(level, x, y)
                         : SKROV_KIND_AIR;
    return (kind != SKROV_KIND_AIR && skrov_kind_is_liquid(skrov_level_get_game(level), kind)) ==
           placer->in_water;
}

/* A large one needs ground under its sides too, and most of its box free. */
static bool has_wide_room(Placer *placer, const SkrovTexture *picture, SkrovPoint foot,
                          int32_t down)
{
    int32_t half = picture->width * 2 / 5;
    int32_t slope = 2 * SUNK + picture->width / 16;
    int32_t columns = 2 * half / PROBE_GAP + 1;
    for (int32_t i = 0; i <= columns; i++) {
        int32_t x = foot.x - half + 2 * half * i / columns;
        if (!is_rock(placer, x, foot.y + down * slope))
            return false;
        for (int32_t rise = picture->height - SUNK; rise > picture->height / 4; rise -= PROBE_GAP) {
            if (!is_free(placer, x, foot.y - down * rise))
                return false;
        }
    }
    return true;
}

/* `foot` is the last pixel of air, and `down` is 1 on a floor and -1 on a ceiling. */
static bool has_room(Placer *placer, const SkrovTexture *picture, SkrovPoint foot, int32_t down)
{
    int32_t side = picture->width / 6;
    for (int32_t x = foot.x - side; x <= foot.x + side; x += MAX(side, 1)) {
        if (!is_rock(placer, x, foot.y + down * 2 * SUNK) ||
            !is_rock(placer, x, foot.y + down * 4 * SUNK) ||
            !is_free(placer, x, foot.y - down * picture->height / 2) ||
            !is_free(placer, x, foot.y - down * (picture->height - SUNK + HEADROOM)))
            return false;
    }
    if (placer->scale->is_large && !has_wide_room(placer, picture, foot, down))
        return false;
    /* Nothing stands in front of a pad's light. */
    for (int32_t x = foot.x - picture->width / 2; x <= foot.x + picture->width / 2; x += 2) {
        if (!has_cell(placer, x, foot.y + down, SKROV_CELL_PAD, 0) ||
            !has_cell(placer, x, foot.y - down, SKROV_CELL_PAD, 0))
            return false;
    }
    return true;
}

/* Whether the place is on the side that the decoration is for. */
static bool suits(Placer *placer, SkrovPoint middle, bool is_inside)
{
    const SkrovDressedArea *job = placer->job;
    SkrovRect pixel = skrov_rect_between(middle, middle);
    SkrovRect near = skrov_rect_grow(pixel, SKROV_SHELTER_REACH);
    if (placer->found && (skrov_stencil_get_cover(placer->edited, near) != SKROV_COVER_NONE ||
                          skrov_stencil_get_cover(placer->relit, near) != SKROV_COVER_NONE)) {
        placer->is_doubtful = true;
        return true;
    }
    if (placer->found && !placer->is_doubtful)
        return false;
    g_auto(SkrovShelter) own = placer->scale->is_large
                                   ? skrov_shelter_new(job->level, job->lighting, pixel)
                                   : (SkrovShelter){0};
    int32_t share =
        skrov_shelter_get(placer->scale->is_large ? &own : &job->shelter, middle.x, middle.y);
    return is_inside ? share >= SKROV_INDOORS - TWILIGHT : share <= TWILIGHT;
}

static void place_on_surface(Placer *placer, SkrovPoint square, SkrovPoint foot, int32_t down,
                             bool flipped)
{
    SkrovPlacing placing = placer->in_water ? SKROV_IN_WATER
                           : down > 0       ? SKROV_ON_FLOOR
                                            : SKROV_ON_CEILING;
    bool is_doubtful = placer->is_doubtful;
    for (int32_t is_inside = 0; is_inside <= !placer->in_water; is_inside++) {
        const SkrovTexture *picture = choose(placer, is_inside, placing, square);
        if (!picture)
            continue;
        Placed placed = {picture,
                         {foot.x - picture->width / 2,
                          down > 0 ? foot.y + SUNK + 1 - picture->height : foot.y - SUNK},
                         placing,
                         flipped};
        placer->is_doubtful = is_doubtful;
        if ((placer->found ||
             !skrov_rect_is_empty(skrov_rect_intersect(get_bounds(&placed), placer->job->area))) &&
            has_room(placer, picture, foot, down) &&
            (placer->in_water ||
             suits(placer, (SkrovPoint){foot.x, placed.corner.y + picture->height / 2}, is_inside)))
            put(placer, placed);
    }
}

static bool may_have_surface(const Placer *placer, SkrovRect column)
{
    if (placer->edited && skrov_stencil_get_cover(placer->edited, column) != SKROV_COVER_NONE)
        return true;
    const SkrovLevel *level = placer->job->level;
    SkrovRect within = skrov_rect_intersect(column, skrov_level_get_bounds(level));
    int32_t solid = 0;
    for (int32_t y = within.y; y < within.y + within.height; y++)
        solid +=
            (int32_t)(skrov_level_get_tile(level, within.x >> 6, y >> 6)->cells.solid[y & 63] >>
                          (within.x & 63) &
                      1);
    return solid > 0 && solid < within.height;
}

static void place_in_column(Placer *placer, SkrovPoint square)
{
    const SkrovLevel *level = placer->job->level;
    int32_t grid = placer->scale->grid;
    int32_t chance = roll(placer, ROLL_PLACE, square);
    int32_t x = square.x * grid + chance % (grid * 2 / 3);
    SkrovRect column = {x, square.y * grid - 1, 1, grid + 2};
    if (!may_have_surface(placer, column))
        return;
    for (int32_t y = square.y * grid;
         x < level->width && y < MIN((square.y + 1) * grid, level->height); y++) {
        for (int32_t down = 1; down >= (placer->in_water ? 1 : -1); down -= 2) {
            placer->is_doubtful = false;
            if (is_rock(placer, x, y + down) && is_free(placer, x, y))
                place_on_surface(placer, square, (SkrovPoint){x, y}, down, chance / grid % 2);
        }
    }
}

static void place_in_rock(Placer *placer, SkrovPoint square)
{
    const SkrovTexture *picture = choose(placer, false, SKROV_IN_ROCK, square);
    int32_t chance = roll(placer, ROLL_PLACE + 1, square);
    if (!picture || chance % 2)
        return;
    int32_t grid = placer->scale->rock_grid;
    int32_t jitter = grid * 2 / 3;
    SkrovPoint centre = {square.x * grid + chance / 4 % jitter,
                         square.y * grid + chance / 4 / jitter % jitter};
    int32_t steps = placer->scale->is_large ? 3 : 1;
    placer->is_doubtful = false;
    for (int32_t y = -steps; y <= steps; y++) {
        for (int32_t x = -steps; x <= steps; x++) {
            if (!is_rock(placer, centre.x + x * (picture->width / 2 + HEADROOM) / steps,
                         centre.y + y * (picture->height / 2 + HEADROOM) / steps))
                return;
        }
    }
    put(placer, (Placed){picture,
                         {centre.x - picture->width / 2, centre.y - picture->height / 2},
                         SKROV_IN_ROCK,
                         chance / 2 % 2});
}

typedef void (*PlaceFunc)(Placer *placer, SkrovPoint square);

/* The side of the largest picture of the placer's scale; 0 if the theme has none. */
static int32_t find_largest_side(const Placer *placer)
{
    const SkrovScenery *sceneries[] = {&placer->job->art->outside, &placer->job->art->inside};
    int32_t largest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sceneries); i++) {
        for (int32_t j = 0; j < sceneries[i]->decoration_count; j++) {
            const SkrovTexture *picture = sceneries[i]->decorations[j].picture;
            largest = MAX(largest, MAX(picture->width, picture->height));
        }
    }
    if (!placer->scale->is_large)
        return SKROV_SMALL_DECORATION_SIDE;
    return largest > SKROV_SMALL_DECORATION_SIDE &&
                   !placer->job->level->settings->look.is_first_edition
               ? largest
               : 0;
}

/* The columns and rows of the squares whose decorations may touch an area, or depend on it. */
static SkrovRect list_squares(const Placer *placer, SkrovRect area, int32_t side, int32_t grid)
{
    int32_t slack = placer->found ? SKROV_SHELTER_REACH : 0;
    int32_t half = side / 2 + 1 + slack;
    SkrovRect near = {area.x - half, area.y - side - slack, area.width + 2 * half,
                      area.height + 2 * (side + slack)};
    near = skrov_rect_intersect(near, skrov_level_get_bounds(placer->job->level));
    return side == 0 || skrov_rect_is_empty(near)
               ? (SkrovRect){0}
               : skrov_rect_between((SkrovPoint){near.x / grid, near.y / grid},
                                    (SkrovPoint){(near.x + near.width - 1) / grid,
                                                 (near.y + near.height - 1) / grid});
}

static void draw_all(Placer placer, PlaceFunc place)
{
    int32_t grid = place == place_in_rock ? placer.scale->rock_grid : placer.scale->grid;
    SkrovRect squares = list_squares(&placer, placer.job->area, find_largest_side(&placer), grid);
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width; x++)
            place(&placer, (SkrovPoint){x, y});
    }
}

void skrov_dress_decorations(const SkrovDressedArea *job)
{
    draw_all((Placer){job, &large}, place_in_column);
    draw_all((Placer){job, &large}, place_in_rock);
    draw_all((Placer){job, &small}, place_in_column);
    draw_all((Placer){job, &small}, place_in_rock);
}

void skrov_dress_water_decorations(const SkrovDressedArea *job)
{
    if (!job->relief.has_liquid)
        return;
    draw_all((Placer){job, &large, true}, place_in_column);
    draw_all((Placer){job, &small, true}, place_in_column);
}

static void find_changes(Placer placer, PlaceFunc place)
{
    int32_t grid = place == place_in_rock ? large.rock_grid : large.grid;
    int32_t side = find_largest_side(&placer);
    /* Each of its pixels stands for a square, which is looked at once. */
    g_autoptr(SkrovStencil) seen = skrov_stencil_new(skrov_level_get_size(placer.job->level));
    size_t edited_tiles = skrov_stencil_get_tile_count(placer.edited);
    for (size_t i = 0; i < edited_tiles + skrov_stencil_get_tile_count(placer.relit); i++) {
        const SkrovStencilTile *tile = i < edited_tiles
                                           ? skrov_stencil_get_tile(placer.edited, i)
                                           : skrov_stencil_get_tile(placer.relit, i - edited_tiles);
        SkrovRect squares = list_squares(
            &placer, skrov_tile_rect((SkrovPoint){tile->column, tile->row}), side, grid);
        for (int32_t n = 0; n < squares.width * squares.height; n++) {
            SkrovPoint square = {squares.x + n % squares.width, squares.y + n / squares.width};
            if (!skrov_stencil_contains(seen, square.x, square.y))
                place(&placer, square);
        }
        skrov_stencil_add_rect(seen, squares);
    }
}

void skrov_find_changed_decorations(const SkrovDressedArea *job, const SkrovStencil *edited,
                                    const SkrovStencil *relit, GArray *found)
{
    Placer placer = {job, &large, false, edited, relit, found};
    find_changes(placer, place_in_column);
    find_changes(placer, place_in_rock);
    placer.in_water = true;
    if (skrov_level_get_game(job->level)->material_hash)
        find_changes(placer, place_in_column);
}
