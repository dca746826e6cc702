/* Flights are binned by hashes of their state. Two bins that share a hash only cost a flight. */
#include "sieve.h"

#include <math.h>
#include <string.h>

enum {
    KIND_GRAINS = 5,     /* the size of a kind's bin, in those of flights that are alike */
    FINAL_APPROACH = 32, /* pixels from the goal within which the grain is finer */
};

typedef struct {
    uint32_t rank;
    uint32_t index;
    uint32_t likeness, kind;
    float speed;
} Entry;

struct SkrovSieve {
    float grain, speed_grain, rotation_grain;
    float cruising_speed; /* after a run-up of 30 pixels */
    size_t width, quota;
    Entry *entries, *spare;
    size_t count;
    uint32_t bin_bits;
    uint16_t *alike, *of_kind; /* the flights kept from each bin */
    uint32_t *kept;
};

SkrovSieve *skrov_sieve_new(const SkrovRules *rules, const SkrovStyle *style, size_t capacity,
                            size_t width)
{
    SkrovSieve *sieve = g_new(SkrovSieve, 1);
    uint32_t bin_bits = g_bit_storage(width) + 4;
    *sieve = (SkrovSieve){
        .grain = style->grain,
        .speed_grain = style->grain * sqrtf(MAX(rules->thrust, 1e-4F)) / 6,
        .rotation_grain = CLAMP(rules->turn_step * SKROV_MIN_HOLD, 0.02F, 0.2F),
        .cruising_speed = sqrtf(60 * rules->thrust),
        .width = width,
        .quota = (size_t)(style->crowding * (float)width) + 1,
        .entries = g_new(Entry, capacity),
        .spare = g_new(Entry, capacity),
        .bin_bits = bin_bits,
        .alike = g_new(uint16_t, (size_t)1 << bin_bits),
        .of_kind = g_new(uint16_t, (size_t)1 << bin_bits),
        .kept = g_new(uint32_t, width),
    };
    return sieve;
}

void skrov_sieve_free(SkrovSieve *sieve)
{
    g_free(sieve->entries);
    g_free(sieve->spare);
    g_free(sieve->alike);
    g_free(sieve->of_kind);
    g_free(sieve->kept);
    g_free(sieve);
}

static uint64_t mix(uint64_t hash, float value)
{
    hash = (hash + (uint64_t)llrintf(value)) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint32_t bin(const SkrovSieve *sieve, const SkrovFlight *flight, float grains,
                    float rotation_grains)
{
    float per_pixel = 1 / (sieve->grain * grains);
    float per_speed = 1 / (sieve->speed_grain * grains);
    uint64_t hash = mix(0, flight->position.x * per_pixel);
    hash = mix(hash, flight->position.y * per_pixel);
    hash = mix(hash, flight->velocity.x * per_speed);
    hash = mix(hash, flight->velocity.y * per_speed);
    hash = mix(hash, flight->rotation / (sieve->rotation_grain * rotation_grains));
    return hash >> (64 - sieve->bin_bits);
}

void skrov_sieve_add(SkrovSieve *sieve, const SkrovFlight *flight, SkrovOutlook outlook)
{
    float grains = outlook.distance < FINAL_APPROACH ? 0.3F : 1;
    Entry *entry = &sieve->entries[sieve->count];
    *entry = (Entry){
        .index = sieve->count++,
        .speed = sqrtf(flight->velocity.x * flight->velocity.x +
                       flight->velocity.y * flight->velocity.y),
        .likeness = bin(sieve, flight, grains, 1),
        .kind = bin(sieve, flight, KIND_GRAINS * grains, KIND_GRAINS),
    };
    /* Scores are not negative, and such floats sort as their bits do. */
    memcpy(&entry->rank, &outlook.score, sizeof entry->rank);
}

/* A radix sort, since qsort() would take as long as flying them did. */
static void sort(SkrovSieve *sieve)
{
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < sieve->count; i++)
            starts[(sieve->entries[i].rank >> shift & 0xFF) + 1]++;
        for (size_t i = 1; i < G_N_ELEMENTS(starts); i++)
            starts[i] += starts[i - 1];
        for (size_t i = 0; i < sieve->count; i++)
            sieve->spare[starts[sieve->entries[i].rank >> shift & 0xFF]++] = sieve->entries[i];
        Entry *sorted = sieve->spare;
        sieve->spare = sieve->entries;
        sieve->entries = sorted;
    }
}

/* Keeps more flights, of no more than `speed`, until there are `limit`. */
static size_t keep(SkrovSieve *sieve, size_t count, size_t limit, float speed)
{
    for (size_t i = 0; i < sieve->count && count < limit; i++) {
        const Entry *entry = &sieve->entries[i];
        if (entry->speed > speed || sieve->alike[entry->likeness] > 0 ||
            sieve->of_kind[entry->kind] >= sieve->quota)
            continue;
        sieve->alike[entry->likeness]++;
        sieve->of_kind[entry->kind]++;
        sieve->kept[count++] = entry->index;
    }
    return count;
}

const uint32_t *skrov_sieve_shake(SkrovSieve *sieve, size_t *count)
{
    sort(sieve);
    memset(sieve->alike, 0, sizeof *sieve->alike << sieve->bin_bits);
    memset(sieve->of_kind, 0, sizeof *sieve->of_kind << sieve->bin_bits);

    /* The leaders may all be too fast for what lies ahead, so there are places for slower ones. */
    size_t eighth = sieve->width / 8;
    *count = keep(sieve, 0, 6 * eighth, INFINITY);
    if (*count > 0) {
        float speed = MAX(sieve->entries[0].speed, sieve->cruising_speed);
        *count = keep(sieve, *count, 7 * eighth, 0.7F * speed);
        *count = keep(sieve, *count, sieve->width, 0.4F * speed);
        *count = keep(sieve, *count, sieve->width, INFINITY);
    }
    sieve->count = 0;
    return sieve->kept;
}
