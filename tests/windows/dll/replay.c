/* usage: replay RULES WIDTH HEIGHT SHIP_WIDTH SHIP_HEIGHT
 * Flies the file "keys", which has a byte for each tick, and prints the outcome and its tick. The
 * files "art", "ship" and perhaps "mask" hold bare RGBA. */
#include <skrov-physics.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE = 1 << 24
};

/* NULL if there is no such file. */
static uint8_t *read_file(const char *name, size_t *size)
{
    FILE *file = fopen(name, "rb");
    if (!file)
        return NULL;
    uint8_t *data = malloc(LARGEST_FILE);
    *size = fread(data, 1, LARGEST_FILE, file);
    (void)fclose(file);
    return data;
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    size_t size = 0;
    const uint8_t *art = read_file("art", &size);
    const uint8_t *mask = read_file("mask", &size);
    const uint8_t *sprite = read_file("ship", &size);
    const uint8_t *keys = read_file("keys", &size);
    SkrovRules rules = skrov_rules_preset(
        strcmp(argv[1], "tutorial") == 0 ? SKROV_PRESET_TUTORIAL : SKROV_PRESET_SPACERACE);
    SkrovWorld *world =
        skrov_world_new(skrov_terrain_new(art, mask, atoi(argv[2]), atoi(argv[3])),
                        skrov_hull_new(sprite, atoi(argv[4]), atoi(argv[5])), &rules);
    SkrovFlight flight = skrov_flight_start(world);
    for (size_t tick = 0; tick < size; tick++)
        skrov_flight_step(&flight, world, keys[tick]);
    printf("%s %u\n", skrov_outcome_name(flight.outcome), (unsigned)flight.ticks);
    return 0;
}
