/* Levels of games with profiles, made without the code under test. */
#pragma once

#include "io/storage/storage.h"
#include "scratch.h"

/* Two images, cave.png and cave-solid.png, and kinds by colour. */
#define DIVER_KINDS                                                                   \
    "\"kinds\": [{\"id\": \"air\", \"colour\": \"transparent\"},"                     \
    "{\"id\": \"rock\", \"colour\": \"FFFFFF\", \"solid\": true, \"harmful\": true}," \
    "{\"id\": \"base\", \"colour\": \"FFFF00\", \"pad\": true, \"refuel\": 0.5},"     \
    "{\"id\": \"exit\", \"colour\": \"00FFFF\", \"goal\": true},"                     \
    "{\"id\": \"water\", \"colour\": \"0000FF\", \"gravity\": -0.5},"                 \
    "{\"id\": \"start\", \"colour\": \"FF00FF\", \"spawn\": true}]"
#define DIVER_FILES "\"files\": {\"art\": \"{name}.png\", \"terrain\": \"{name}-solid.png\"}"
#define DIVER_PROFILE "{\"version\": 1, \"name\": \"Diver\", " DIVER_FILES ", " DIVER_KINDS "}"

enum {
    DIVER_ROCK = 1,
    DIVER_WATER = 4,
    /* Pixels of the cave, which is 300×200 with a wall of 10 all round. */
    DIVER_ROCK_PIXELS = 300 * 200 - 280 * 180,
    DIVER_WATER_PIXELS = 40 * 20,
};

void write_diver_images(Scratch *scratch, const char *art, const char *terrain);

/* With diver.skrov-game.json and cave.skrov.json. Returns the path of cave.png. */
const char *write_diver_level(Scratch *scratch);

/* 640×480. The left half is index 0, and the right has a column of 10 pixels for each of the
 * indices 0 to 31, which all have one colour. */
void write_luola_map(const char *path);

/* That as map.png, with art.png, and `text` as cave.lev, whose path it returns. */
const char *write_luola_level(Scratch *scratch, const char *text);

#define LUOLA_TEXT "[main]\ncollisionmap = map.png\nartwork = art.png\nname = Cave\n[end]\n"

/* Fails the test if it cannot. */
SkrovDiskState *load_disk(const char *path);

/* Saves in place a copy in which one pixel is of this kind. */
SkrovDiskState *save_with_pixel(const SkrovDiskState *disk, SkrovPoint at, SkrovKind kind,
                                GError **error);

uint64_t count_kind(const SkrovLevel *level, const char *id);

/* How many bytes differ. */
size_t count_differences(GBytes *a, GBytes *b);
