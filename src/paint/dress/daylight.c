#include "daylight.h"

#include "bit-grid.h"
#include "level/pixels/plane.h"

enum {
    SQUARE = 32, /* the side of the squares in which light goes straight, in pixels */
    WIDE = 3,    /* air is wide if this many squares are free on every side */

    UNFADED = 7, /* blocks that light creeps before it begins to fade */
    SEALED_UNFADED = 77,
    SURROUND = 4,     /* squares beyond the level's edges */
    PATCH_TILES = 16, /* changes are sought in squares of this many tiles */
};

/* A wall this thin along the top of a level stands for open sky: two rows of blocks. */
#define SKY_BLOCKS UINT64_C(0xFFFF)

/* What the edited pixels are taken for. */
typedef enum {
    AS_THEY_ARE,
    AS_AIR,
    AS_SOLID,
    N_GUESSES,
} Guess;

struct SkrovDaylight {
    const SkrovLevel *level;
    const SkrovStencil *edited;
    int32_t unfaded, creep;      /* blocks that light creeps before it fades, and in all */
    SkrovBitGrid lit[N_GUESSES]; /* by squares */
};

static uint64_t list_blocks(const uint64_t rows[SKROV_TILE_SIZE])
{
    uint64_t blocks = 0;
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y += 8) {
        uint64_t any = 0;
        for (int32_t i = 0; i < 8; i++)
            any |= rows[y + i];
        for (int32_t block = y; any; any >>= 8, block++)
            blocks |= (uint64_t)((any & 0xFF) != 0) << block;
    }
    return blocks;
}

/* The blocks of a tile that have something solid in them, as in a SkrovTerrainTile. */
static uint64_t get_solid_blocks(const SkrovDaylight *lighting, Guess guess, int32_t column,
                                 int32_t row)
{
    const SkrovTerrainTile *cells = &skrov_level_get_tile(lighting->level, column, row)->cells;
    const SkrovStencilTile *edited =
        guess == AS_THEY_ARE ? NULL : skrov_stencil_find_tile(lighting->edited, column, row);
    if (!edited)
        return cells->solid_blocks;
    uint64_t solid[SKROV_TILE_SIZE];
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        solid[y] = guess == AS_AIR ? cells->solid[y] & ~edited->rows[y]
                                   : cells->solid[y] | edited->rows[y];
    return list_blocks(solid);
}

/* ---- Straight light, by squares ---- */

/* The two squares of a tile's upper or lower half that have something solid, as bits. */
static inline uint64_t find_solid_squares(uint64_t blocks, int32_t row, int32_t half)
{
    const uint32_t left = 0x0F0F0F0F;
    uint32_t bits = (uint32_t)((row == 0 ? blocks & ~SKY_BLOCKS : blocks) >> 32 * half);
    return (bits & left ? 1 : 0) | (bits & ~left ? 2 : 0);
}

static void block_row(SkrovBitGrid *free, const SkrovLevel *level, int32_t row)
{
    const uint64_t *blocks = &level->solid_blocks[(size_t)row * level->columns];
    for (int32_t i = 0; i < free->words; i++) {
        int32_t first = (free->squares.x + 64 * i) / 2;
        uint64_t upper = 0;
        uint64_t lower = 0;
        for (int32_t column = MAX(first, 0); column < MIN(first + 32, level->columns); column++) {
            if (!blocks[column])
                continue;
            upper |= find_solid_squares(blocks[column], row, 0) << 2 * (column - first);
            lower |= find_solid_squares(blocks[column], row, 1) << 2 * (column - first);
        }
        skrov_bit_grid_get_row(free, 2 * row)[i] &= ~upper;
        skrov_bit_grid_get_row(free, 2 * row + 1)[i] &= ~lower;
    }
}

static void put_squares(SkrovBitGrid *free, int32_t column, int32_t row, uint64_t blocks)
{
    int32_t x = 2 * column - free->squares.x;
    for (int32_t half = 0; half < 2; half++) {
        uint64_t *word = &skrov_bit_grid_get_row(free, 2 * row + half)[x >> 6];
        *word = (*word | UINT64_C(3) << (x & 63)) &
                ~(find_solid_squares(blocks, row, half) << (x & 63));
    }
}

/* The squares that lie beyond the level. */
static SkrovBitGrid new_surround(const SkrovLevel *level)
{
    SkrovBitGrid grid = skrov_bit_grid_new(
        skrov_rect_grow((SkrovRect){0, 0, 2 * level->columns, 2 * level->rows}, SURROUND));
    int32_t end = SURROUND + (level->width + SQUARE - 1) / SQUARE;
    for (int32_t y = 0; y * SQUARE < level->height; y++) {
        for (int32_t i = 0; i < grid.words; i++)
            skrov_bit_grid_get_row(&grid, y)[i] =
                skrov_bits_between(SURROUND - 64 * i, end - 64 * i);
    }
    skrov_bit_grid_invert(&grid);
    return grid;
}

typedef struct {
    bool rightward;
    int32_t pace; /* squares sideways for every two rows */
} Ray;

/* How many rays have reached each square, as binary digits. The last stays set once it is. */
typedef struct {
    uint64_t digits[4];
} Tally;

static inline void count_light(Tally *tally, uint64_t light)
{
    for (size_t digit = 0; digit < 3; digit++) {
        uint64_t carry = tally->digits[digit] & light;
        tally->digits[digit] ^= light;
        light = carry;
    }
    tally->digits[3] |= light;
}

/* The rays of one direction, in one row. */
typedef struct {
    Ray ray;
    uint64_t guarded[(SKROV_MAX_LEVEL_SIDE / SQUARE + 2 * SURROUND) / 64 + 3]; /* on dark squares */
} Beam;

enum {
    N_BEAMS = 9 /* that go down, and as many up */
};

/* `behind` has the sources of the row before. Light reaches only the words from `first` up to
 * `end`. */
typedef struct {
    const uint64_t *sources, *behind, *dark;
    int32_t y, first, end;
} Row;

static void advance(Beam *beam, const Row *row, Tally *tallies)
{
    uint64_t *light = beam->guarded + 1;
    bool rightward = beam->ray.rightward;
    for (int32_t i = row->first; i < row->end; i++)
        light[i] = (light[i] | row->behind[i]) & row->dark[i];
    for (int32_t shifts = (beam->ray.pace + row->y % 2) / 2; shifts > 0; shifts--) {
        for (int32_t n = row->first; n < row->end; n++) {
            int32_t i = rightward ? row->end - 1 - (n - row->first) : n;
            light[i] = (skrov_bits_shift(&light[i], rightward) |
                        skrov_bits_shift(&row->sources[i], rightward)) &
                       row->dark[i];
        }
    }
    for (int32_t i = row->first; i < row->end; i++)
        count_light(&tallies[i], light[i]);
}

/* Light crosses no word without a dark square, so each run of the others is cast by itself. Goes on
 * to the next run, clears its `shines`, and returns whether any light reaches it. */
static bool take_run(Row *row, int32_t words, uint64_t *shines)
{
    bool is_reached = false;
    int32_t i = row->first = row->end;
    for (; i < words && (row->dark[i] || shines[i]); i++) {
        uint64_t near = row->behind[i] | skrov_bits_shift(&row->sources[i], true) |
                        skrov_bits_shift(&row->sources[i], false);
        is_reached |= shines[i] || (near & row->dark[i]);
        shines[i] = 0;
    }
    row->end = i;
    return is_reached;
}

/* Casts all rays that go down, or all that go up. `dark` has the free squares that are not sources.
 */
static void cast(bool downward, const SkrovBitGrid *sources, const SkrovBitGrid *dark,
                 Tally *tallies)
{
    Beam beams[N_BEAMS] = {0};
    for (int32_t i = 1; i < N_BEAMS; i++)
        beams[i].ray = (Ray){i % 2, 1 << (i - 1) / 2};
    ptrdiff_t stride = dark->words + 2;
    uint64_t shines[G_N_ELEMENTS(beams->guarded)] = {0}; /* what any beam lights */
    for (int32_t step = 0; step < dark->squares.height; step++) {
        int32_t y = downward ? step : dark->squares.height - 1 - step;
        ptrdiff_t start = (y + 1) * stride + 1;
        Row row = {sources->bits + start, sources->bits + start + (downward ? -stride : stride),
                   dark->bits + start, y};
        for (; row.end < dark->words; row.end++) {
            bool is_reached = take_run(&row, dark->words, shines);
            for (int32_t beam = 0; is_reached && beam < N_BEAMS; beam++) {
                advance(&beams[beam], &row, tallies + start);
                for (int32_t i = row.first; i < row.end; i++)
                    shines[i] |= beams[beam].guarded[i + 1];
            }
        }
    }
}

/* Adds the squares that this many rays reach from the lit ones, of 18. It must be from 1 to 8. */
static void shine(SkrovBitGrid *lit, const SkrovBitGrid *free, uint32_t rays)
{
    size_t count = skrov_bit_grid_count_words(lit);
    g_auto(SkrovBitGrid) dark = skrov_bit_grid_copy(free);
    g_autofree Tally *tallies = g_new0(Tally, count);
    for (size_t i = 0; i < count; i++) {
        dark.bits[i] &= ~lit->bits[i];
        for (uint32_t digit = 0; digit < 3; digit++)
            tallies[i].digits[digit] = (8 - rays) >> digit & 1 ? UINT64_MAX : 0;
    }
    cast(true, lit, &dark, tallies);
    cast(false, lit, &dark, tallies);
    for (size_t i = 0; i < count; i++)
        lit->bits[i] |= tallies[i].digits[3];
}

static SkrovBitGrid find_lit_squares(const SkrovBitGrid *free, const SkrovBitGrid *surround)
{
    g_auto(SkrovBitGrid) wide = skrov_bit_grid_copy(free);
    skrov_bit_grid_invert(&wide);
    for (int32_t i = 0; i < WIDE; i++)
        skrov_bit_grid_spread(&wide, NULL, true);
    skrov_bit_grid_invert(&wide);
    skrov_bit_grid_add_all(&wide, surround);
    SkrovBitGrid lit = skrov_bit_grid_copy(surround);
    skrov_bit_grid_flood(&lit, &wide);
    /* With fewer rays, a shaft would send a stripe of sky through the cave below it. */
    shine(&lit, free, 3);
    /* A shadow between islands has light on most sides, which the depth of a cave has not. */
    shine(&lit, free, 6);
    return lit;
}

static bool grids_equal(const SkrovBitGrid *a, const SkrovBitGrid *b)
{
    return memcmp(a->bits, b->bits, skrov_bit_grid_count_words(a) * sizeof *a->bits) == 0;
}

SkrovDaylight *skrov_daylight_new(const SkrovLevel *level, const SkrovStencil *edited)
{
    SkrovDaylight *lighting = g_new0(SkrovDaylight, 1);
    int32_t unfaded = level->settings->look.is_sealed ? SEALED_UNFADED : UNFADED;
    *lighting = (SkrovDaylight){level, edited, unfaded, unfaded + SKROV_FULL_DAYLIGHT - 1};
    g_auto(SkrovBitGrid) surround = new_surround(level);
    g_auto(SkrovBitGrid) free = skrov_bit_grid_new(surround.squares);
    skrov_bit_grid_invert(&free);
    for (int32_t row = 0; row < level->rows; row++)
        block_row(&free, level, row);
    lighting->lit[AS_THEY_ARE] = find_lit_squares(&free, &surround);

    for (Guess guess = AS_AIR; edited && guess < N_GUESSES; guess++) {
        g_auto(SkrovBitGrid) guessed = skrov_bit_grid_copy(&free);
        for (size_t i = 0; i < skrov_stencil_get_tile_count(edited); i++) {
            const SkrovStencilTile *tile = skrov_stencil_get_tile(edited, i);
            put_squares(&guessed, tile->column, tile->row,
                        get_solid_blocks(lighting, guess, tile->column, tile->row));
        }
        lighting->lit[guess] = grids_equal(&guessed, &free)
                                   ? skrov_bit_grid_copy(&lighting->lit[AS_THEY_ARE])
                                   : find_lit_squares(&guessed, &surround);
    }
    return lighting;
}

void skrov_daylight_free(SkrovDaylight *lighting)
{
    for (Guess guess = 0; guess < N_GUESSES; guess++)
        skrov_bit_grid_clear(&lighting->lit[guess]);
    g_free(lighting);
}

/* ---- Creeping light, by blocks ---- */

typedef struct {
    SkrovBitGrid free, lit;
    int32_t steps;
    bool has_stopped;
} Creep;

static void creep_clear(Creep *creep)
{
    skrov_bit_grid_clear(&creep->free);
    skrov_bit_grid_clear(&creep->lit);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Creep, creep_clear)

static void creep_on(Creep *creep)
{
    creep->has_stopped =
        creep->has_stopped || !skrov_bit_grid_spread(&creep->lit, &creep->free, creep->steps % 2);
    creep->steps++;
}

static void add_tile(Creep *creep, const SkrovDaylight *lighting, Guess guess, SkrovPoint tile)
{
    SkrovPoint size = skrov_level_get_tile(lighting->level, tile.x, tile.y)->size;
    uint64_t free = ~get_solid_blocks(lighting, guess, tile.x, tile.y);
    const SkrovBitGrid *squares = &lighting->lit[guess];
    for (int32_t y = 0; 8 * y < size.y; y++) {
        uint64_t row = free >> 8 * y & skrov_low_bits((size.x + 7) / 8);
        uint64_t lit = (skrov_bit_grid_get(squares, 2 * tile.x, 2 * tile.y + y / 4) ? 0x0F : 0) |
                       (skrov_bit_grid_get(squares, 2 * tile.x + 1, 2 * tile.y + y / 4) ? 0xF0 : 0);
        skrov_bit_grid_add(&creep->free, 8 * tile.x, 8 * tile.y + y, row);
        skrov_bit_grid_add(&creep->lit, 8 * tile.x, 8 * tile.y + y, row & lit);
    }
}

/* With the light as far as it goes unfaded. It is right within `blocks`, up to the last step. */
static Creep start_creep(const SkrovDaylight *lighting, Guess guess, SkrovRect blocks)
{
    SkrovRect near = skrov_rect_grow(blocks, lighting->creep);
    SkrovRect tiles =
        skrov_tiles_under((SkrovRect){8 * near.x, 8 * near.y, 8 * near.width, 8 * near.height});
    SkrovRect window = {8 * tiles.x, 8 * tiles.y, 8 * tiles.width, 8 * tiles.height};
    Creep creep = {skrov_bit_grid_new(window), skrov_bit_grid_new(window)};
    tiles = skrov_rect_intersect(
        tiles, (SkrovRect){0, 0, lighting->level->columns, lighting->level->rows});
    for (int32_t row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int32_t column = tiles.x; column < tiles.x + tiles.width; column++)
            add_tile(&creep, lighting, guess, (SkrovPoint){column, row});
    }
    while (creep.steps < lighting->unfaded)
        creep_on(&creep);
    return creep;
}

/* The bits of a row's word that lie in `blocks`. */
static uint64_t select_columns(const SkrovBitGrid *grid, int32_t word, SkrovRect blocks)
{
    int32_t left = blocks.x - grid->squares.x - 64 * word;
    return skrov_bits_between(left, left + blocks.width);
}

/* Sets the blocks that are in `grid` but not in `except`. */
static void put_light(uint8_t *lights, SkrovRect blocks, const SkrovBitGrid *grid,
                      const SkrovBitGrid *except, int32_t light)
{
    for (int32_t y = 0; y < blocks.height; y++) {
        const uint64_t *row = skrov_bit_grid_get_row(grid, blocks.y + y);
        for (int32_t i = 0; i < grid->words; i++) {
            uint64_t bits = row[i] & select_columns(grid, i, blocks) &
                            ~skrov_bit_grid_get_row(except, blocks.y + y)[i];
            for (; bits; bits &= bits - 1)
                lights[y * blocks.width + grid->squares.x + 64 * i + __builtin_ctzll(bits) -
                       blocks.x] = (uint8_t)light;
        }
    }
}

uint8_t *skrov_daylight_measure(const SkrovDaylight *lighting, SkrovRect blocks)
{
    size_t count = (size_t)blocks.width * blocks.height;
    uint8_t *lights = memset(g_malloc(count), SKROV_DAYLIGHT_BLOCKED, count);
    g_auto(Creep) creep = start_creep(lighting, AS_THEY_ARE, blocks);
    g_auto(SkrovBitGrid) done = skrov_bit_grid_new(creep.lit.squares);
    for (int32_t light = SKROV_FULL_DAYLIGHT; light > 0; light--) {
        put_light(lights, blocks, &creep.lit, &done, light);
        memcpy(done.bits, creep.lit.bits, skrov_bit_grid_count_words(&done) * sizeof *done.bits);
        creep_on(&creep);
    }
    put_light(lights, blocks, &creep.free, &done, 0);
    return lights;
}

bool skrov_level_starts_in_the_dark(const SkrovLevel *level)
{
    SkrovPoint start = skrov_level_get_start(level);
    if (!level->has_spawn || !skrov_level_contains(level, start.x, start.y))
        return false;
    g_autoptr(SkrovDaylight) lighting = skrov_daylight_new(level, NULL);
    g_autofree uint8_t *light =
        skrov_daylight_measure(lighting, (SkrovRect){start.x / 8, start.y / 8, 1, 1});
    return *light == 0;
}

static void add_changes_within(SkrovStencil *changes, const SkrovDaylight *lighting,
                               SkrovRect blocks)
{
    g_auto(Creep) most = start_creep(lighting, AS_AIR, blocks);
    g_auto(Creep) least = start_creep(lighting, AS_SOLID, blocks);
    g_auto(SkrovBitGrid) differ = skrov_bit_grid_new(most.lit.squares);
    for (; most.steps <= lighting->creep; creep_on(&most), creep_on(&least)) {
        for (size_t i = 0; i < skrov_bit_grid_count_words(&differ); i++)
            differ.bits[i] |= (most.lit.bits[i] ^ least.lit.bits[i]) & least.free.bits[i];
    }
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t i = 0; i < differ.words; i++) {
            uint64_t bits =
                skrov_bit_grid_get_row(&differ, y)[i] & select_columns(&differ, i, blocks);
            for (; bits; bits &= bits - 1)
                skrov_stencil_add_rect(
                    changes, (SkrovRect){8 * (differ.squares.x + 64 * i + __builtin_ctzll(bits)),
                                         8 * y, 8, 8});
        }
    }
}

/* `patches` has, by rows, the blocks of each that the light of these may creep to. */
static void add_suspects(SkrovRect *patches, const SkrovDaylight *lighting, SkrovRect blocks)
{
    const SkrovLevel *level = lighting->level;
    const int32_t side = 8 * PATCH_TILES;
    int32_t columns = (level->columns + PATCH_TILES - 1) / PATCH_TILES;
    blocks = skrov_rect_intersect(skrov_rect_grow(blocks, lighting->creep),
                                  (SkrovRect){0, 0, 8 * level->columns, 8 * level->rows});
    for (int32_t y = blocks.y / side; y * side < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x / side; x * side < blocks.x + blocks.width; x++)
            patches[y * columns + x] = skrov_rect_union(
                patches[y * columns + x],
                skrov_rect_intersect(blocks, (SkrovRect){x * side, y * side, side, side}));
    }
}

SkrovStencil *skrov_daylight_find_changes(const SkrovDaylight *lighting)
{
    const SkrovLevel *level = lighting->level;
    size_t count = (size_t)((level->columns + PATCH_TILES - 1) / PATCH_TILES) *
                   ((level->rows + PATCH_TILES - 1) / PATCH_TILES);
    g_autofree SkrovRect *patches = g_new0(SkrovRect, count);
    for (size_t i = 0; i < skrov_stencil_get_tile_count(lighting->edited); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(lighting->edited, i);
        add_suspects(patches, lighting, (SkrovRect){8 * tile->column, 8 * tile->row, 8, 8});
    }
    const SkrovBitGrid *most = &lighting->lit[AS_AIR];
    for (int32_t y = 0; y < 2 * level->rows; y++) {
        for (int32_t i = 0; i < most->words; i++) {
            uint64_t bits = skrov_bit_grid_get_row(most, y)[i] ^
                            skrov_bit_grid_get_row(&lighting->lit[AS_SOLID], y)[i];
            for (; bits; bits &= bits - 1)
                add_suspects(patches, lighting,
                             (SkrovRect){4 * (most->squares.x + 64 * i + __builtin_ctzll(bits)),
                                         4 * y, 4, 4});
        }
    }
    SkrovStencil *changes = skrov_stencil_new(skrov_level_get_size(level));
    for (size_t i = 0; i < count; i++) {
        if (!skrov_rect_is_empty(patches[i]))
            add_changes_within(changes, lighting, patches[i]);
    }
    return changes;
}
