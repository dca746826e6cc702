/* Flies a level with libskrov-physics, under a simple autopilot: climb, cross, sink onto the goal.
 *
 *     cc land.c $(pkg-config --cflags --libs skrov-physics libpng) -o land
 *     ./land level.png ship.png
 */
#include <png.h>
#include <skrov-physics.h>
#include <stdio.h>
#include <stdlib.h>

/* Right for 8-bit files with no gamma chunk. libpng's simple interface shifts the colours of
 * others, and the markers count only when exact. */
static uint8_t *load_rgba(const char *path, SkrovPoint *size)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t *pixels = NULL;
    if (png_image_begin_read_from_file(&image, path)) {
        image.format = PNG_FORMAT_RGBA;
        pixels = calloc(image.height, PNG_IMAGE_ROW_STRIDE(image));
    }
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        (void)fprintf(stderr, "%s: %s\n", path, image.message);
        exit(EXIT_FAILURE);
    }
    *size = (SkrovPoint){(int32_t)image.width, (int32_t)image.height};
    return pixels;
}

static SkrovVector find_goal(const SkrovTerrain *terrain)
{
    SkrovVector sum = {0, 0};
    float count = 0;
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            if (skrov_terrain_cell(terrain, x, y) & SKROV_CELL_GOAL) {
                sum = (SkrovVector){sum.x + (float)x, sum.y + (float)y};
                count++;
            }
        }
    }
    return (SkrovVector){sum.x / count, sum.y / count};
}

static float limit(float value, float most)
{
    return value > most ? most : value < -most ? -most : value;
}

/* Leans toward the goal, and holds the cruising height until it is overhead. */
static SkrovKeys choose_keys(const SkrovFlight *flight, SkrovVector goal)
{
    const float cruising_height = 190;
    float across = goal.x - flight->position.x;
    float lean = limit(limit(across / 200, 0.5F) - flight->velocity.x, 0.3F);
    bool overhead = across == limit(across, 10);
    float sink =
        overhead ? 0.2F : limit((goal.y - cruising_height - flight->position.y) / 50, 0.5F);

    SkrovKeys keys = flight->velocity.y > sink ? SKROV_KEY_W : SKROV_KEY_NONE;
    if (flight->rotation < lean - 0.02F)
        keys |= SKROV_KEY_D;
    if (flight->rotation > lean + 0.02F)
        keys |= SKROV_KEY_A;
    return keys;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("usage: land LEVEL.png SHIP.png\n", stderr);
        return EXIT_FAILURE;
    }
    SkrovPoint size;
    uint8_t *pixels = load_rgba(argv[1], &size);
    SkrovTerrain *terrain = skrov_terrain_new(pixels, NULL, size.x, size.y);
    free(pixels);
    pixels = load_rgba(argv[2], &size);
    SkrovHull *ship = skrov_hull_new(pixels, size.x, size.y);
    free(pixels);

    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SPACERACE);
    SkrovWorld *world = terrain && ship ? skrov_world_new(terrain, ship, &rules) : NULL;
    if (!world) {
        (void)fputs("the level or the ship is too large\n", stderr);
        return EXIT_FAILURE;
    }

    SkrovVector goal = find_goal(terrain);
    SkrovFlight flight = skrov_flight_start(world);
    while (flight.outcome == SKROV_OUTCOME_FLYING)
        skrov_flight_step(&flight, world, choose_keys(&flight, goal));
    printf("%s after %u ticks, with a shield of %.0f\n", skrov_outcome_name(flight.outcome),
           flight.ticks, flight.shield);

    skrov_world_free(world);
    skrov_hull_free(ship);
    skrov_terrain_free(terrain);
    return flight.outcome == SKROV_OUTCOME_LANDED ? EXIT_SUCCESS : EXIT_FAILURE;
}
