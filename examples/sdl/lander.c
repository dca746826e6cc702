/* A whole game: it plays a level in the single form with the swept model. W thrusts, A and D turn,
 * and R starts again.
 *
 *     cc lander.c $(pkg-config --cflags --libs skrov-physics SDL2_image) -o lander
 *     ./lander level.png ship.png
 *
 * With --mission it adds the objects below, which are placed for the level beside this file: take
 * the gem, throw the switch, pass the door and land.
 *
 *     ./lander vault.png ship.png --mission
 */
#include <SDL.h>
#include <SDL_image.h>
#include <skrov-physics.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    VIEW_WIDTH = 800,
    VIEW_HEIGHT = 480,
    LONGEST_FRAME = 250 /* milliseconds */
};

enum {
    LEVER,
    GATE,
    GEM,
    SAW,
    OBJECT_COUNT
};

static const char *const names[OBJECT_COUNT] = {"lever", "gate", "gem", "saw"};

typedef struct {
    SkrovObject objects[OBJECT_COUNT];
    SkrovBehaviour behaviours[OBJECT_COUNT];
    size_t count; /* 0 without a mission */
} Mission;

/* All that changes in a flight. A copy of it is a moment to rewind to. */
typedef struct {
    SkrovFlight flight;
    SkrovObjectState objects[OBJECT_COUNT];
} State;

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

static SkrovBehaviour *place(Mission *mission, size_t index, SkrovRole role, SkrovVector position,
                             SkrovVector size)
{
    mission->behaviours[index] = skrov_behaviour_default(role);
    mission->objects[index].behaviour = &mission->behaviours[index];
    mission->objects[index].position = position;
    mission->objects[index].body = (SkrovBody){SKROV_SHAPE_BOX, size.x, size.y};
    return &mission->behaviours[index];
}

/* The objects are boxes, so any hull will do. */
static void build_mission(Mission *mission, const SkrovHull *hull)
{
    static const SkrovVector corners[] = {{700, 80}, {900, 80}, {800, 150}};
    static const SkrovPath patrol = {corners, 3, .speed = 0.8F, .pause = 30, .loops = true};
    const SkrovVector small = {24, 24};
    mission->count = OBJECT_COUNT;
    for (size_t i = 0; i < OBJECT_COUNT; i++)
        mission->objects[i] = skrov_object_default(hull);

    /* A switch opens the doors that share a channel with it. */
    place(mission, LEVER, SKROV_ROLE_SWITCH, (SkrovVector){90, 100}, small)->channels = 1;
    place(mission, GATE, SKROV_ROLE_DOOR, (SkrovVector){590, 265}, (SkrovVector){12, 140})
        ->channels = 1;
    SkrovBehaviour *gem = place(mission, GEM, SKROV_ROLE_PICKUP, (SkrovVector){270, 210}, small);
    gem->score = 100;
    gem->fuel = 100;
    place(mission, SAW, SKROV_ROLE_HAZARD, corners[0], small);
    mission->objects[SAW].path = &patrol;
    mission->objects[SAW].damage_to_ship = -1;
}

/* A game would play a sound here. */
static void announce(const SkrovEvent *event, void *data)
{
    if (event->is_first)
        printf("%s\n", names[event->object]);
}

static State start(const SkrovWorld *world)
{
    State state = {skrov_flight_start(world)};
    skrov_objects_start(state.objects, world);
    return state;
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

static void draw_objects(const Screen *screen, const SkrovWorld *world, const Mission *mission,
                         const State *state, SkrovVector view)
{
    static const SDL_Color colours[OBJECT_COUNT] = {
        {255, 140, 0}, {255, 140, 0}, {255, 230, 0}, {220, 30, 30}};
    for (size_t i = 0; i < mission->count; i++) {
        const SkrovObjectState *object = &state->objects[i];
        SkrovBody body = mission->objects[i].body;
        bool is_open =
            i == GATE && skrov_door_is_open(world, state->objects, i, state->flight.ticks);
        if (object->alive && !is_open)
            fill(screen,
                 (SDL_FRect){object->position.x - view.x - body.width / 2,
                             object->position.y - view.y - body.height / 2, body.width,
                             body.height},
                 object->done ? (SDL_Color){0, 200, 80} : colours[i]);
    }
}

static void draw(const Screen *screen, const SkrovWorld *world, const Mission *mission,
                 const State *state)
{
    const SkrovFlight *flight = &state->flight;
    SkrovVector at = flight->position;
    SkrovVector view = {follow(at.x, screen->level_size.x, VIEW_WIDTH),
                        follow(at.y, screen->level_size.y, VIEW_HEIGHT)};
    SkrovVector size = {(float)screen->ship_size.x, (float)screen->ship_size.y};
    fill(screen, (SDL_FRect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, (SDL_Color){100, 149, 237});
    SDL_RenderCopyF(
        screen->renderer, screen->level, NULL,
        &(SDL_FRect){-view.x, -view.y, (float)screen->level_size.x, (float)screen->level_size.y});
    draw_objects(screen, world, mission, state, view);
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

static void step(State *state, const SkrovWorld *world)
{
    const SkrovFlight *flight = &state->flight;
    bool was_flying = flight->outcome == SKROV_OUTCOME_FLYING;
    skrov_flight_step_full(&state->flight, state->objects, world, read_keys(),
                           &(SkrovObserver){.event = announce});
    if (was_flying && flight->outcome != SKROV_OUTCOME_FLYING) {
        printf("%s after %u ticks\n", skrov_outcome_name(flight->outcome), flight->ticks);
        if (flight->score != 0)
            printf("score %d\n", flight->score);
    }
}

static void play(const Screen *screen, const SkrovWorld *world, const Mission *mission)
{
    State state = start(world);
    double due = 0; /* ticks; the flight is as fast on any display */
    for (Uint64 last = SDL_GetTicks64();; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_r)
                state = start(world);
        }
        Uint64 now = SDL_GetTicks64();
        due += (double)SDL_min(now - last, LONGEST_FRAME) * SKROV_TICKS_PER_SECOND / 1000;
        last = now;
        while (due >= 1) {
            step(&state, world);
            due--;
        }
        char title[64];
        (void)snprintf(title, sizeof title, "%s, score %d, %u to collect",
                       skrov_outcome_name(state.flight.outcome), state.flight.score,
                       state.flight.missing);
        SDL_SetWindowTitle(SDL_RenderGetWindow(screen->renderer), title);
        draw(screen, world, mission, &state);
    }
}

int main(int argc, char **argv)
{
    bool has_mission = argc == 4 && strcmp(argv[3], "--mission") == 0;
    if (argc != 3 && !has_mission) {
        (void)fputs("usage: lander LEVEL.png SHIP.png [--mission]\n", stderr);
        return EXIT_FAILURE;
    }
    SDL_Surface *level = load_rgba(argv[1]);
    SDL_Surface *ship = load_rgba(argv[2]);
    SkrovTerrain *terrain =
        need(skrov_terrain_new(level->pixels, NULL, level->w, level->h), argv[1]);
    SkrovHull *hull = need(skrov_hull_new(ship->pixels, ship->w, ship->h), argv[2]);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
    SkrovWorld *world = need(skrov_world_new_swept(terrain, hull, &rules), "the rules");
    Mission mission = {0};
    if (has_mission)
        build_mission(&mission, hull);
    skrov_world_set_objects(world, mission.objects, mission.count);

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
         world, &mission);

    skrov_world_free(world);
    skrov_hull_free(hull);
    skrov_terrain_free(terrain);
    SDL_FreeSurface(level);
    SDL_FreeSurface(ship);
    SDL_Quit();
    return EXIT_SUCCESS;
}
