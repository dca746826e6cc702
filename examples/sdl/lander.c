/* A whole game: it plays a level in the single form with the swept model. W thrusts, A and D turn,
 * and R starts again.
 *
 *     cc lander.c $(pkg-config --cflags --libs skrov-physics SDL2_image) -o lander
 *     ./lander level.png ship.png
 */
#include <SDL.h>
#include <SDL_image.h>
#include <skrov-physics.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    VIEW_WIDTH = 800,
    VIEW_HEIGHT = 480,
    LONGEST_FRAME = 250 /* milliseconds */
};

typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *level, *ship;
    SkrovPoint level_size, ship_size;
} Screen;

static void *need(void *pointer, const char *what)
{
    if (!pointer) {
        (void)fprintf(stderr, "cannot use %s. %s\n", what, SDL_GetError());
        exit(EXIT_FAILURE);
    }
    return pointer;
}

static SDL_Surface *load_rgba(const char *path)
{
    SDL_Surface *loaded = need(IMG_Load(path), path);
    SDL_Surface *rgba = need(SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0), path);
    SDL_FreeSurface(loaded);
    SDL_SetColorKey(rgba, SDL_TRUE, SDL_MapRGB(rgba->format, 255, 0, 255));
    return rgba;
}

static SkrovKeys read_keys(void)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (down[SDL_SCANCODE_W] ? SKROV_KEY_W : 0) | (down[SDL_SCANCODE_A] ? SKROV_KEY_A : 0) |
           (down[SDL_SCANCODE_D] ? SKROV_KEY_D : 0);
}

/* Where the view begins along one axis, to have the ship in its middle. */
static float follow(float ship, int32_t level, int32_t view)
{
    float spare = (float)(level - view);
    return spare < 0 ? spare / 2 : SDL_clamp(ship - (float)view / 2, 0, spare);
}

static void fill(const Screen *screen, SDL_FRect area, SDL_Color colour)
{
    SDL_SetRenderDrawColor(screen->renderer, colour.r, colour.g, colour.b, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRectF(screen->renderer, &area);
}

static void draw(const Screen *screen, const SkrovFlight *flight)
{
    SkrovVector at = flight->position;
    SkrovVector view = {follow(at.x, screen->level_size.x, VIEW_WIDTH),
                        follow(at.y, screen->level_size.y, VIEW_HEIGHT)};
    SkrovVector size = {(float)screen->ship_size.x, (float)screen->ship_size.y};
    fill(screen, (SDL_FRect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, (SDL_Color){100, 149, 237});
    SDL_RenderCopyF(
        screen->renderer, screen->level, NULL,
        &(SDL_FRect){-view.x, -view.y, (float)screen->level_size.x, (float)screen->level_size.y});
    Uint8 glow = flight->thrusting ? 170 : 255;
    SDL_SetTextureColorMod(screen->ship, 255, glow, glow);
    SDL_RenderCopyExF(
        screen->renderer, screen->ship, NULL,
        &(SDL_FRect){at.x - view.x - size.x / 2, at.y - view.y - size.y / 2, size.x, size.y},
        flight->rotation / skrov_radians(1), NULL, SDL_FLIP_NONE);
    fill(screen, (SDL_FRect){10, 10, 2 * flight->fuel, 8}, (SDL_Color){255, 200, 0});
    fill(screen, (SDL_FRect){10, 22, 2 * flight->shield, 8}, (SDL_Color){0, 200, 200});
    SDL_RenderPresent(screen->renderer);
}

static void play(const Screen *screen, const SkrovWorld *world)
{
    SkrovFlight flight = skrov_flight_start(world);
    double due = 0; /* ticks; the flight is as fast on any display */
    for (Uint64 last = SDL_GetTicks64();; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_r)
                flight = skrov_flight_start(world);
        }
        Uint64 now = SDL_GetTicks64();
        due += (double)SDL_min(now - last, LONGEST_FRAME) * SKROV_TICKS_PER_SECOND / 1000;
        last = now;
        while (due >= 1) {
            bool was_flying = flight.outcome == SKROV_OUTCOME_FLYING;
            skrov_flight_step(&flight, world, read_keys());
            if (was_flying && flight.outcome != SKROV_OUTCOME_FLYING)
                printf("%s after %u ticks\n", skrov_outcome_name(flight.outcome), flight.ticks);
            due--;
        }
        SDL_SetWindowTitle(SDL_RenderGetWindow(screen->renderer),
                           skrov_outcome_name(flight.outcome));
        draw(screen, &flight);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("usage: lander LEVEL.png SHIP.png\n", stderr);
        return EXIT_FAILURE;
    }
    SDL_Surface *level = load_rgba(argv[1]);
    SDL_Surface *ship = load_rgba(argv[2]);
    SkrovTerrain *terrain =
        need(skrov_terrain_new(level->pixels, NULL, level->w, level->h), argv[1]);
    SkrovHull *hull = need(skrov_hull_new(ship->pixels, ship->w, ship->h), argv[2]);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
    SkrovWorld *world = need(skrov_world_new_swept(terrain, hull, &rules), "the rules");

    SDL_Window *window = need(SDL_CreateWindow("", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                               VIEW_WIDTH, VIEW_HEIGHT, 0),
                              "a window");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_Renderer *renderer = need(SDL_CreateRenderer(window, -1, 0), "a renderer");
    play(&(Screen){renderer,
                   need(SDL_CreateTextureFromSurface(renderer, level), argv[1]),
                   need(SDL_CreateTextureFromSurface(renderer, ship), argv[2]),
                   {level->w, level->h},
                   {ship->w, ship->h}},
         world);

    skrov_world_free(world);
    skrov_hull_free(hull);
    skrov_terrain_free(terrain);
    SDL_FreeSurface(level);
    SDL_FreeSurface(ship);
    SDL_Quit();
    return EXIT_SUCCESS;
}
