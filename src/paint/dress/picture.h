/* The colours of one area of a dressed level, which are drawn in the order of these functions. */
#pragma once

#include "base/hash.h"
#include "relief.h"
#include "shelter.h"

enum {

    SKROV_DRESS_REACH =
        64, /* how far along either axis a pixel's kind changes all but large things */
};

typedef struct {
    const SkrovLevel *level;
    const SkrovThemeArt *art;
    SkrovRect area;
    SkrovRelief relief;
    SkrovPixel *colours;           /* by rows of the area, and opaque */
    const SkrovDaylight *lighting; /* NULL if the level needs none */
    SkrovShelter shelter;          /* of the area, and as far round it as its pixels look */
} SkrovDressedArea;

void skrov_dress_air(const SkrovDressedArea *job);
void skrov_dress_solid(const SkrovDressedArea *job);
void skrov_dress_decorations(const SkrovDressedArea *job);

/* Tells a profile's other kinds from its plain air and rock. */
void skrov_dress_kinds(const SkrovDressedArea *job);
void skrov_dress_kinds_of_first_edition(const SkrovDressedArea *job);
void skrov_dress_water_decorations(const SkrovDressedArea *job);
void skrov_dress_pad_signs(const SkrovDressedArea *job);
void skrov_dress_signs(const SkrovDressedArea *job);

/* Appends the SkrovRect of each large decoration that may have come, gone or moved, if the terrain
 * within `edited` and the light within `relit` have changed. Of `job` it needs no area. */
void skrov_find_changed_decorations(const SkrovDressedArea *job, const SkrovStencil *edited,
                                    const SkrovStencil *relit, GArray *found);

static inline SkrovPixel *skrov_dressed_area_locate(const SkrovDressedArea *job, int32_t x,
                                                    int32_t y)
{
    return &job->colours[(size_t)(y - job->area.y) * job->area.width + (x - job->area.x)];
}

/* A number from 0 to 2³¹ for a purpose and a place, which the seed decides. */
static inline int32_t skrov_dressed_area_roll(const SkrovDressedArea *job, int32_t purpose,
                                              int32_t x, int32_t y)
{
    uint64_t hash = skrov_hash_mix((uint64_t)job->level->settings->look.seed, (uint64_t)purpose);
    return (int32_t)(skrov_hash_mix(skrov_hash_mix(skrov_hash_mix(hash, (uint32_t)x), (uint32_t)y),
                                    0) >>
                     33);
}

/* How far the seed shifts a texture. */
static inline SkrovPoint skrov_dressed_area_shift(const SkrovDressedArea *job, int32_t purpose)
{
    const int32_t most = 1 << 16;
    return (SkrovPoint){skrov_dressed_area_roll(job, purpose, 0, 0) % most,
                        skrov_dressed_area_roll(job, purpose, 1, 0) % most};
}

/* How much of a trim shows on a surface that faces its way by `facing`: all 256 on a gentle slope,
 * and none on a steep one. */
static inline int32_t skrov_weigh_slope(int32_t facing)
{
    return CLAMP((facing - 90) * 3, 0, 256);
}

#define SKROV_DARK_METAL SKROV_RGBA(0x252A38FF)
#define SKROV_PAD_WHITE SKROV_RGBA(0xF6F3E8FF)

/* What marks a pad, in any theme. */
static inline SkrovPixel skrov_pad_get_light(uint8_t cell)
{
    if (cell & SKROV_CELL_GOAL)
        return SKROV_RGBA(0xFFD84AFF);
    if (cell & SKROV_CELL_REFUELS)
        return SKROV_RGBA(0xFF9416FF);
    return cell & SKROV_CELL_REPAIRS ? SKROV_RGBA(0xE040B0FF) : SKROV_RGBA(0x5CF2A0FF);
}

/* skrov_pixel_over() at full strength, four pixels at a time. */
static inline void skrov_lay_over(SkrovPixel *restrict out, const SkrovPixel *restrict top,
                                  int32_t count)
{
    typedef uint32_t Pixels __attribute__((vector_size(16)));
    typedef uint16_t Channels __attribute__((vector_size(16)));
    const int32_t lanes = sizeof(Pixels) / sizeof *out;
    int32_t i = 0;
    for (; i + lanes <= count; i += lanes) {
        Pixels above, below;
        memcpy(&above, top + i, sizeof above);
        memcpy(&below, out + i, sizeof below);
        Pixels alpha = G_BYTE_ORDER == G_LITTLE_ENDIAN ? above >> 24 : above & 0xFF;
        alpha += alpha >> 7;
        Channels share = (Channels)(alpha | alpha << 16);
        Channels even = ((Channels)above & 0xFF) * share + ((Channels)below & 0xFF) * (256 - share);
        Channels odd = ((Channels)above >> 8) * share + ((Channels)below >> 8) * (256 - share);
        below = (Pixels)(even >> 8 | (odd & 0xFF00)) | SKROV_BLACK;
        memcpy(out + i, &below, sizeof below);
    }
    for (; i < count; i++)
        out[i] = skrov_pixel_over(out[i], top[i], 256);
}
