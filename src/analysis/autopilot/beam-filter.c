/* Flights are binned by hashes of their state. Two bins that share a hash only cost a flight. */
#include "beam-filter.h"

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

struct SkrovBeamFilter {
    float grain, speed_grain, rotation_grain;
    float cruising_speed; /* after a run-up of 30 pixels */
    size_t width, quota;
    Entry *entries, *spare;
    size_t count;
    uint32_t bin_bits;
    uint16_t *alike, *of_kind; /* the flights kept from each bin */
    uint32_t *kept;
};

SkrovBeamFilter *skrov_beam_filter_new(const SkrovRules *rules, const SkrovSearchWeights *weights,
                                       size_t capacity, size_t width)
{
    SkrovBeamFilter *filter = g_new(SkrovBeamFilter, 1);
    uint32_t bin_bits = g_bit_storage(width) + 4;
    *filter = (SkrovBeamFilter){
        .grain = weights->grain,
        .speed_grain = weights->grain * sqrtf(MAX(rules->thrust, 1e-4F)) / 6,
        .rotation_grain = CLAMP(rules->turn_step * SKROV_MIN_HOLD, 0.02F, 0.2F),
        .cruising_speed = sqrtf(60 * rules->thrust),
        .width = width,
        .quota = (size_t)(weights->crowding * (float)width) + 1,
        .entries = g_new(Entry, capacity),
        .spare = g_new(Entry, capacity),
        .bin_bits = bin_bits,
        .alike = g_new(uint16_t, (size_t)1 << bin_bits),
        .of_kind = g_new(uint16_t, (size_t)1 << bin_bits),
        .kept = g_new(uint32_t, width),
    };
    return filter;
}

void skrov_beam_filter_free(SkrovBeamFilter *filter)
{
    g_free(filter->entries);
    g_free(filter->spare);
    g_free(filter->alike);
    g_free(filter->of_kind);
    g_free(filter->kept);
    g_free(filter);
}

static uint64_t mix(uint64_t hash, float value)
{
    hash = (hash + (uint64_t)llrintf(value)) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint32_t bin(const SkrovBeamFilter *filter, const SkrovFlight *flight, uint32_t stage,
                    float grains, float rotation_grains)
{
    float per_pixel = 1 / (filter->grain * grains);
    float per_speed = 1 / (filter->speed_grain * grains);
    uint64_t hash = mix((uint64_t)stage << 32, flight->position.x * per_pixel);
    hash = mix(hash, flight->position.y * per_pixel);
    hash = mix(hash, flight->velocity.x * per_speed);
    hash = mix(hash, flight->velocity.y * per_speed);
    hash = mix(hash, flight->rotation / (filter->rotation_grain * rotation_grains));
    return hash >> (64 - filter->bin_bits);
}

void skrov_beam_filter_add(SkrovBeamFilter *filter, const SkrovFlight *flight,
                           SkrovEstimate estimate)
{
    float grains = estimate.distance < FINAL_APPROACH ? 0.3F : 1;
    Entry *entry = &filter->entries[filter->count];
    *entry = (Entry){
        .index = filter->count++,
        .speed = sqrtf(flight->velocity.x * flight->velocity.x +
                       flight->velocity.y * flight->velocity.y),
        .likeness = bin(filter, flight, estimate.stage, grains, 1),
        .kind = bin(filter, flight, estimate.stage, KIND_GRAINS * grains, KIND_GRAINS),
    };
    /* Scores are not negative, and such floats sort as their bits do. */
    memcpy(&entry->rank, &estimate.score, sizeof entry->rank);
}

/* A radix sort, since qsort() would take as long as flying them did. */
static void sort(SkrovBeamFilter *filter)
{
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < filter->count; i++)
            starts[(filter->entries[i].rank >> shift & 0xFF) + 1]++;
        for (size_t i = 1; i < G_N_ELEMENTS(starts); i++)
            starts[i] += starts[i - 1];
        for (size_t i = 0; i < filter->count; i++)
            filter->spare[starts[filter->entries[i].rank >> shift & 0xFF]++] = filter->entries[i];
        Entry *sorted = filter->spare;
        filter->spare = filter->entries;
        filter->entries = sorted;
    }
}

/* Keeps more flights, of no more than `speed`, until there are `limit`. */
static size_t keep(SkrovBeamFilter *filter, size_t count, size_t limit, float speed)
{
    for (size_t i = 0; i < filter->count && count < limit; i++) {
        const Entry *entry = &filter->entries[i];
        if (entry->speed > speed || filter->alike[entry->likeness] > 0 ||
            filter->of_kind[entry->kind] >= filter->quota)
            continue;
        filter->alike[entry->likeness]++;
        filter->of_kind[entry->kind]++;
        filter->kept[count++] = entry->index;
    }
    return count;
}

const uint32_t *skrov_beam_filter_select(SkrovBeamFilter *filter, size_t *count)
{
    sort(filter);
    memset(filter->alike, 0, sizeof *filter->alike << filter->bin_bits);
    memset(filter->of_kind, 0, sizeof *filter->of_kind << filter->bin_bits);

    /* The leaders may all be too fast for what lies ahead, so there are places for slower ones. */
    size_t eighth = filter->width / 8;
    *count = keep(filter, 0, 6 * eighth, INFINITY);
    if (*count > 0) {
        float speed = MAX(filter->entries[0].speed, filter->cruising_speed);
        *count = keep(filter, *count, 7 * eighth, 0.7F * speed);
        *count = keep(filter, *count, filter->width, 0.4F * speed);
        *count = keep(filter, *count, filter->width, INFINITY);
    }
    filter->count = 0;
    return filter->kept;
}
