/* The designer's signs: a board with a text, on posts if the ground is near. */
#include "lettering.h"
#include "picture.h"

enum {
    FRAME = 3,
    POST_WIDTH = 4,
};

/* Clear at the corners, which are cut off. */
static SkrovPixel get_pixel(const SkrovThemeArt *art, const SkrovTexture *lettering, int32_t x,
                            int32_t y)
{
    int32_t across = MIN(x, lettering->width - 1 - x);
    int32_t down = MIN(y, lettering->height - 1 - y);
    int32_t depth = MIN(MIN(across, down), across + down - 2);
    if (depth < 0)
        return SKROV_CLEAR;
    if (depth == 0)
        return skrov_pixel_mix(art->board, SKROV_BLACK, 150);
    if (depth < FRAME)
        return skrov_pixel_mix(art->board, art->ink, y == down ? 130 : 80);
    return skrov_pixel_mix(art->board, art->ink,
                           skrov_texture_get_row(lettering, y)[x] * 256 / SKROV_LETTERING_SHADES);
}

static void draw_board(const SkrovDressedArea *job, const SkrovSign *sign, SkrovRect board)
{
    SkrovRect area = skrov_rect_intersect(board, job->area);
    if (skrov_rect_is_empty(area))
        return;
    g_autoptr(SkrovTexture) lettering = skrov_sign_dup_lettering(sign);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            SkrovPixel *out = skrov_dressed_area_locate(job, x, y);
            if (!(job->relief.cells[skrov_relief_locate(&job->relief, x, y)] & SKROV_CELL_PAD))
                *out = skrov_pixel_over(
                    *out, get_pixel(job->art, lettering, x - board.x, y - board.y), 256);
        }
    }
}

static void draw_post(const SkrovDressedArea *job, int32_t left, int32_t top)
{
    int32_t height = 0;
    while (height <= SKROV_MAX_TRIM_HEIGHT &&
           !skrov_level_is_solid(job->level, left + POST_WIDTH / 2, top + height))
        height++;
    SkrovRect area =
        skrov_rect_intersect((SkrovRect){left, top, POST_WIDTH, height + 2}, job->area);
    for (int32_t y = area.y; height <= SKROV_MAX_TRIM_HEIGHT && y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (!(job->relief.cells[skrov_relief_locate(&job->relief, x, y)] & SKROV_CELL_SOLID))
                *skrov_dressed_area_locate(job, x, y) =
                    skrov_pixel_mix(job->art->board, x == left ? job->art->ink : SKROV_BLACK,
                                    x == left + POST_WIDTH - 1 ? 130 : 50);
        }
    }
}

void skrov_dress_signs(const SkrovDressedArea *job)
{
    const SkrovDecor *decor = &job->level->settings->decor;
    for (guint i = 0; i < decor->signs->len; i++) {
        const SkrovSign *sign = skrov_decor_get_sign(decor, i);
        SkrovRect board = skrov_sign_get_board(sign);
        if (skrov_rect_is_empty(
                skrov_rect_intersect(skrov_rect_grow(board, SKROV_DRESS_REACH), job->area)))
            continue;
        draw_post(job, board.x + board.width / 6, board.y + board.height);
        draw_post(job, board.x + board.width - board.width / 6 - POST_WIDTH,
                  board.y + board.height);
        draw_board(job, sign, board);
    }
}
