/* The sign that stands at the left end of a pad that refuels or repairs. */
#include "picture.h"

enum {
    WIDTH = 17,
    BOARD_HEIGHT = 17,
    HEIGHT = BOARD_HEIGHT + 5, /* with its post */
    SYMBOL_SIDE = 11,
    SYMBOL_MARGIN = (WIDTH - SYMBOL_SIDE) / 2,
    SHORTEST_TOP = 12, /* a step of a slope or of a round end has no sign */
};

typedef struct {
    uint8_t service;
    const char *symbol[SYMBOL_SIDE];
} Sign;

/* clang-format off */
static const Sign signs[] = {
    {SKROV_CELL_REFUELS, {
        ".....#.....",
        ".....#.....",
        "....###....",
        "...#####...",
        "...#####...",
        "..#######..",
        ".#########.",
        ".#########.",
        ".#########.",
        "..#######..",
        "...#####...",
    }},
    {SKROV_CELL_REPAIRS, {
        "....###....",
        "....###....",
        "....###....",
        "....###....",
        "###########",
        "###########",
        "###########",
        "....###....",
        "....###....",
        "....###....",
        "....###....",
    }},
};
/* clang-format on */

/* A light frame inside a dark one, so that it shows on any backdrop. Clear beside the sign. */
static SkrovPixel get_pixel(const Sign *sign, int32_t x, int32_t y)
{
    int32_t across = MIN(x, WIDTH - 1 - x);
    int32_t down = MIN(y, BOARD_HEIGHT - 1 - y);
    if (down < 0 && across == WIDTH / 2)
        return SKROV_PAD_WHITE;
    if (down < 0)
        return across == WIDTH / 2 - 1 ? SKROV_DARK_METAL : SKROV_CLEAR;
    if (across + down < 2)
        return SKROV_CLEAR;
    if (MIN(across, down) == 0 || across + down == 2)
        return SKROV_DARK_METAL;
    bool is_symbol = MIN(across, down) >= SYMBOL_MARGIN &&
                     sign->symbol[y - SYMBOL_MARGIN][x - SYMBOL_MARGIN] == '#';
    if (is_symbol)
        return sign->service == SKROV_CELL_REFUELS ? SKROV_DARK_METAL : SKROV_PAD_WHITE;
    return MIN(across, down) == 1 ? SKROV_PAD_WHITE : skrov_pad_get_light(sign->service);
}

static void draw_sign(const SkrovDressedArea *job, const Sign *sign, SkrovPoint corner)
{
    SkrovRect area =
        skrov_rect_intersect((SkrovRect){corner.x, corner.y, WIDTH, HEIGHT}, job->area);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            SkrovPixel *out = skrov_dressed_area_locate(job, x, y);
            if (!(job->relief.cells[skrov_relief_locate(&job->relief, x, y)] & SKROV_CELL_SOLID))
                *out = skrov_pixel_over(*out, get_pixel(sign, x - corner.x, y - corner.y), 256);
        }
    }
}

/* What a ship gets that rests on this pixel; 0 if none can. */
static uint8_t get_services(const SkrovRelief *relief, int32_t x, int32_t y)
{
    if (!skrov_rect_contains(relief->window, x, y) || y == relief->window.y ||
        (relief->cells[skrov_relief_locate(relief, x, y - 1)] & SKROV_CELL_SOLID))
        return 0;
    return relief->cells[skrov_relief_locate(relief, x, y)] & SKROV_CELL_SERVICES;
}

static void draw_signs_at(const SkrovDressedArea *job, int32_t x, int32_t y)
{
    uint8_t services = get_services(&job->relief, x, y);
    if (!services || get_services(&job->relief, x - 1, y) == services)
        return;
    for (int32_t i = 1; i < SHORTEST_TOP; i++) {
        if (get_services(&job->relief, x + i, y) != services)
            return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (services & signs[i].service) {
            draw_sign(job, &signs[i], (SkrovPoint){x, y - HEIGHT});
            x += WIDTH;
        }
    }
}

void skrov_dress_pad_signs(const SkrovDressedArea *job)
{
    const int32_t widest = G_N_ELEMENTS(signs) * WIDTH;
    SkrovRect near = {job->area.x - widest, job->area.y, job->area.width + widest,
                      job->area.height + HEIGHT};
    near = skrov_rect_intersect(near, job->relief.services);
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        for (int32_t x = near.x; x < near.x + near.width; x++)
            draw_signs_at(job, x, y);
    }
}
