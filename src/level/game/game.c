#include "game.h"

#include "base/hash.h"
#include "standard.h"

SkrovGame *skrov_game_new(void)
{
    SkrovGame *game = g_atomic_rc_box_new0(SkrovGame);
    game->strings = g_string_chunk_new(256);
    game->kind_of_colour = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < SKROV_PALETTE_SIZE; i++)
        game->kind_of_index[i] = SKROV_NO_KIND;
    for (SkrovKind kind = 0; kind < SKROV_MAX_KINDS; kind++)
        game->materials[kind] = SKROV_PLAIN_MATERIAL;
    game->preset = SKROV_PRESET_SPACERACE;
    game->rules = skrov_rules_preset(game->preset);
    game->forms = SKROV_ANY_FORM;
    game->view = (SkrovPoint){480, 270};
    game->min_size = (SkrovPoint){1, 1};
    game->max_size = (SkrovPoint){SKROV_MAX_LEVEL_SIDE, SKROV_MAX_LEVEL_SIDE};
    return game;
}

const char *skrov_game_keep(SkrovGame *game, const char *text)
{
    return text ? g_string_chunk_insert(game->strings, text) : NULL;
}

static uint64_t hash_material(const SkrovMaterial *material)
{
    uint32_t words[sizeof *material / sizeof(uint32_t)];
    memcpy(words, material, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        hash = skrov_hash_mix(hash, words[i]);
    return hash;
}

SkrovGame *skrov_game_finish(SkrovGame *game)
{
    game->meaning = skrov_hash_mix(game->reading, game->other);
    for (SkrovKind kind = game->kind_count; kind-- > 0;) {
        const SkrovKindInfo *info = &game->kinds[kind];
        game->cells |= info->cell;
        uint64_t material = hash_material(&game->materials[kind]);
        if (material != hash_material(&SKROV_PLAIN_MATERIAL))
            game->material_hash =
                skrov_hash_mix(skrov_hash_mix(game->material_hash, kind), material);
        g_hash_table_insert(game->kind_of_colour, GUINT_TO_POINTER(info->colour),
                            GINT_TO_POINTER(kind + 1));
        game->meaning = skrov_hash_mix(skrov_hash_mix(game->meaning, info->colour), info->cell);
    }
    for (size_t i = 0; i < SKROV_PALETTE_SIZE; i++)
        game->meaning = skrov_hash_mix(game->meaning, game->kind_of_index[i]);
    return game;
}

SkrovGame *skrov_game_ref(const SkrovGame *game)
{
    return g_atomic_rc_box_acquire((SkrovGame *)game);
}

static void clear_game(gpointer data)
{
    SkrovGame *game = data;
    g_clear_pointer(&game->own_file, g_bytes_unref);
    g_clear_pointer(&game->ship, skrov_sprite_unref);
    g_hash_table_unref(game->kind_of_colour);
    g_string_chunk_free(game->strings);
}

void skrov_game_unref(const SkrovGame *game)
{
    g_atomic_rc_box_release_full((SkrovGame *)game, clear_game);
}

bool skrov_game_equal(const SkrovGame *a, const SkrovGame *b)
{
    return g_strcmp0(a->id, b->id) == 0 && a->meaning == b->meaning &&
           skrov_file_version_equal(a->version, b->version) &&
           (a->own_file == b->own_file ||
            (a->own_file && b->own_file && g_bytes_equal(a->own_file, b->own_file)));
}

bool skrov_games_store_alike(const SkrovGame *a, const SkrovGame *b)
{
    return a->layout == b->layout && !a->problem == !b->problem &&
           g_strcmp0(a->patterns[SKROV_LAYER_ART], b->patterns[SKROV_LAYER_ART]) == 0 &&
           g_strcmp0(a->patterns[SKROV_LAYER_MASK], b->patterns[SKROV_LAYER_MASK]) == 0;
}

SkrovKind skrov_game_find_colour(const SkrovGame *game, SkrovPixel colour)
{
    SkrovPixel key = colour & SKROV_BLACK ? colour : SKROV_CLEAR;
    return GPOINTER_TO_INT(g_hash_table_lookup(game->kind_of_colour, GUINT_TO_POINTER(key))) - 1;
}

SkrovKind skrov_game_match(const SkrovGame *game, SkrovPixel pixel, uint8_t index)
{
    return game->reading == SKROV_READ_INDEX ? game->kind_of_index[index]
                                             : skrov_game_find_colour(game, pixel);
}

static SkrovKind get_standard_kind(SkrovCell cell)
{
    if (cell & SKROV_CELL_SPAWN)
        return SKROV_KIND_SPAWN;
    if (cell & SKROV_CELL_PAD)
        return cell & SKROV_CELL_GOAL ? SKROV_KIND_GOAL : SKROV_KIND_PAD;
    if (cell & SKROV_CELL_SOLID)
        return cell & SKROV_CELL_HARMFUL ? SKROV_KIND_WALL : SKROV_KIND_SOLID;
    return SKROV_KIND_AIR;
}

SkrovKind skrov_game_get_kind(const SkrovGame *game, SkrovForm form, SkrovTexel texel)
{
    if (skrov_game_is_standard(game))
        return get_standard_kind(skrov_texel_cell(texel, form));
    SkrovLayer layer = skrov_form_last_layer(form);
    SkrovKind kind = skrov_game_match(game, skrov_texel_get(texel, layer), texel.indices[layer]);
    return kind == SKROV_NO_KIND ? game->other : kind;
}

SkrovPixel skrov_game_get_picture(const SkrovGame *game, SkrovTexel texel)
{
    return skrov_game_is_standard(game) ? skrov_texel_flatten(texel) : texel.art;
}

static SkrovPixel draw_over(SkrovPixel below, SkrovPixel top, uint32_t alpha)
{
    if (alpha == 0 || alpha == 0xFF)
        return alpha ? top : below;
    SkrovChannels a = skrov_pixel_channels(top);
    SkrovChannels b = skrov_pixel_channels(below);
    uint32_t rest = 0xFF - alpha;
    return skrov_pixel_new((a.red * alpha + b.red * rest + 127) / 255,
                           (a.green * alpha + b.green * rest + 127) / 255,
                           (a.blue * alpha + b.blue * rest + 127) / 255, 0xFF);
}

/* The game clears to black and draws the art. SpaceRace draws the mask over that. */
SkrovPixel skrov_game_compose(const SkrovGame *game, SkrovTexel texel)
{
    if (!skrov_game_is_standard(game))
        return draw_over(SKROV_BLACK, texel.art, skrov_pixel_channels(texel.art).alpha);
    SkrovPixel art = draw_over(SKROV_BLACK, texel.art, skrov_pixel_keyed_alpha(texel.art));
    return draw_over(art, texel.mask, skrov_pixel_keyed_alpha(texel.mask));
}

SkrovKind skrov_game_find_kind(const SkrovGame *game, const char *id)
{
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        if (g_ascii_strcasecmp(game->kinds[kind].id, id) == 0)
            return kind;
    }
    return SKROV_NO_KIND;
}

bool skrov_game_can_paint(const SkrovGame *game, SkrovForm form, SkrovKind kind)
{
    if (kind < 0 || kind >= game->kind_count || game->problem)
        return false;
    if (skrov_game_is_standard(game))
        return kind != SKROV_KIND_SOLID || form == SKROV_FORM_MASKED;
    return game->reading == SKROV_READ_COLOUR || game->kinds[kind].index >= 0;
}

SkrovKind skrov_game_find_marker(const SkrovGame *game, SkrovCell spawn_pad_or_goal)
{
    SkrovCell unwanted = spawn_pad_or_goal == SKROV_CELL_PAD ? SKROV_CELL_GOAL : 0;
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        SkrovCell cell = game->kinds[kind].cell;
        if ((cell & spawn_pad_or_goal) && !(cell & unwanted) &&
            skrov_game_can_paint(game, SKROV_FORM_MASKED, kind))
            return kind;
    }
    return SKROV_NO_KIND;
}

static int32_t rate_unlikeness(SkrovCell cell, SkrovCell wanted)
{
    SkrovCell different = cell ^ wanted;
    /* A marker that nobody asked for changes a level most. */
    bool adds_marker = different & cell & (SKROV_CELL_SPAWN | SKROV_CELL_GOAL);
    return (adds_marker ? 16 : 0) + (different & SKROV_CELL_SPAWN ? 12 : 0) +
           (different & SKROV_CELL_SOLID ? 8 : 0) + (different & SKROV_CELL_GOAL ? 4 : 0) +
           (different & SKROV_CELL_PAD ? 2 : 0) + (different & SKROV_CELL_HARMFUL ? 1 : 0);
}

SkrovKind skrov_game_find_likest(const SkrovGame *game, SkrovForm form, SkrovCell cell)
{
    /* The only harmless solid of a built-in game with its own kinds is snow, which is not like
     * rock. */
    if (game->built_in && !skrov_game_is_standard(game) && cell == SKROV_CELL_SOLID)
        cell |= SKROV_CELL_HARMFUL;
    SkrovKind best = SKROV_KIND_AIR;
    for (SkrovKind kind = 1; kind < game->kind_count; kind++) {
        if (skrov_game_can_paint(game, form, kind) &&
            rate_unlikeness(game->kinds[kind].cell, cell) <
                rate_unlikeness(game->kinds[best].cell, cell))
            best = kind;
    }
    return best;
}

const char *skrov_game_get_name(const SkrovGame *game)
{
    return game->id ? game->name : _("No particular game");
}

const char *skrov_game_get_kind_label(const SkrovGame *game, SkrovKind kind)
{
    const char *label = game->kinds[kind].label;
    return game->built_in ? _(label) : label;
}

SkrovPixel skrov_game_get_kind_colour(const SkrovGame *game, SkrovKind kind)
{
    SkrovPixel colour = game->kinds[kind].colour;
    return colour == SKROV_CLEAR ? SKROV_SKY : colour;
}

const char *skrov_cell_describe(SkrovCell cell)
{
    bool harmful = cell & SKROV_CELL_HARMFUL;
    switch (get_standard_kind(cell)) {
    case SKROV_KIND_WALL:
        return _("wall, harmful");
    case SKROV_KIND_PAD:
        return harmful ? _("launch pad, harmful") : _("launch pad");
    case SKROV_KIND_GOAL:
        return harmful ? _("goal pad, harmful") : _("goal pad");
    case SKROV_KIND_SPAWN:
        return cell & SKROV_CELL_SOLID ? _("spawn, solid") : _("spawn");
    case SKROV_KIND_SOLID:
        return _("solid, harmless");
    default:
        return _("air");
    }
}
