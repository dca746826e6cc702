/* Several floats at a time, for imagining several ships at once. Each lane gets the same bits
 * however many there are. */
#pragma once

#include "physics/skrov-physics.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#if defined __AVX2__
#include <immintrin.h>
#define LANES 8
#define INSTRUCTION(name) _mm256_##name##_ps
#elif defined __SSE__
#include <xmmintrin.h>
#define LANES 4
#define INSTRUCTION(name) _mm_##name##_ps
#else
#define LANES 4
#endif

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));
/* Also what comparing two Lanes gives: -1 where it holds, and otherwise 0. */
typedef int32_t IntLanes __attribute__((vector_size(sizeof(Lanes))));

static inline Lanes lanes_all(float value)
{
    return value - (Lanes){0};
}

static inline Lanes lanes_choose(IntLanes condition, Lanes a, Lanes b)
{
    return (Lanes)((condition & (IntLanes)a) | (~condition & (IntLanes)b));
}

/* The value where the condition holds, and otherwise 0. */
static inline Lanes lanes_where(IntLanes condition, Lanes value)
{
    return (Lanes)(condition & (IntLanes)value);
}

/* These two give `b` for NaN. Compilers do not find the instructions by themselves. */
static inline Lanes lanes_min(Lanes a, Lanes b)
{
#ifdef INSTRUCTION
    return INSTRUCTION(min)(a, b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
#ifdef INSTRUCTION
    return INSTRUCTION(max)(a, b);
#else
    return lanes_choose(a > b, a, b);
#endif
}

static inline Lanes lanes_sqrt(Lanes a)
{
#ifdef INSTRUCTION
    return INSTRUCTION(sqrt)(a);
#else
    return (Lanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

static inline Lanes lanes_between(Lanes a, Lanes least, Lanes most)
{
    return lanes_min(lanes_max(a, least), most);
}

static inline Lanes lanes_clamp(Lanes a, float least, float most)
{
    return lanes_between(a, lanes_all(least), lanes_all(most));
}

static inline Lanes lanes_above_zero(Lanes a)
{
    return lanes_max(a, lanes_all(0));
}

static inline Lanes lanes_abs(Lanes a)
{
    return (Lanes)((IntLanes)a & INT32_MAX);
}

/* `size` must not be negative. */
static inline Lanes lanes_with_sign(Lanes size, Lanes sign)
{
    return (Lanes)((IntLanes)size | ((IntLanes)sign & INT32_MIN));
}

/* To the nearest whole number, for values below a million. */
static inline Lanes lanes_round(Lanes a)
{
    return a + 0x1.8p23F - 0x1.8p23F;
}

static inline IntLanes lanes_truncate(Lanes a)
{
    return __builtin_convertvector(a, IntLanes);
}

/* An angle in whole turns, brought within half a turn of 0. */
static inline Lanes lanes_wrap(Lanes turns)
{
    return turns - lanes_round(turns);
}

/* The sine of an angle in whole turns, to within a thousandth. */
static inline Lanes lanes_sine(Lanes turns)
{
    Lanes x = lanes_wrap(turns);
    Lanes parabola = x * (8 - 16 * lanes_abs(x));
    return parabola * (0.775F + 0.225F * lanes_abs(parabola));
}

static inline Lanes lanes_square(Lanes a)
{
    return a * a;
}

static inline Lanes lanes_from_ints(IntLanes a)
{
    return __builtin_convertvector(a, Lanes);
}

typedef struct {
    Lanes x, y;
} Vectors;

static inline Vectors vectors_all(SkrovVector v)
{
    return (Vectors){lanes_all(v.x), lanes_all(v.y)};
}

static inline Lanes vectors_dot(Vectors a, Vectors b)
{
    return a.x * b.x + a.y * b.y;
}

/* The part of `a` that lies along the normal of `direction`. */
static inline Lanes vectors_across(Vectors a, Vectors direction)
{
    return a.y * direction.x - a.x * direction.y;
}

static inline Lanes vectors_length(Vectors a)
{
    return lanes_sqrt(vectors_dot(a, a));
}

static inline Vectors vectors_subtract(Vectors a, Vectors b)
{
    return (Vectors){a.x - b.x, a.y - b.y};
}

static inline Vectors vectors_scale(Vectors a, Lanes factor)
{
    return (Vectors){a.x * factor, a.y * factor};
}

typedef struct {
    Lanes a, b, c, d;
} FourLanes;

/* Reads four floats for each lane, at `offsets` bytes from `base`. `a` gets the first of each. */
static inline FourLanes lanes_gather(const void *base, IntLanes offsets)
{
    typedef float Row __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));
#define ROW(lane) (*(const Row *)((const char *)base + offsets[lane]))
#if LANES == 8
#define ROWS(lane) __builtin_shufflevector(ROW(lane), ROW((lane) + 4), 0, 1, 2, 3, 4, 5, 6, 7)
#define MIX(a, b, i, j, k, l) \
    __builtin_shufflevector(a, b, i, j, k, l, (i) + 4, (j) + 4, (k) + 4, (l) + 4)
#else
#define ROWS ROW
#define MIX __builtin_shufflevector
#endif
    Lanes low = MIX(ROWS(0), ROWS(1), 0, LANES, 1, LANES + 1);
    Lanes high = MIX(ROWS(0), ROWS(1), 2, LANES + 2, 3, LANES + 3);
    Lanes next_low = MIX(ROWS(2), ROWS(3), 0, LANES, 1, LANES + 1);
    Lanes next_high = MIX(ROWS(2), ROWS(3), 2, LANES + 2, 3, LANES + 3);
    return (FourLanes){MIX(low, next_low, 0, 1, LANES, LANES + 1),
                       MIX(low, next_low, 2, 3, LANES + 2, LANES + 3),
                       MIX(high, next_high, 0, 1, LANES, LANES + 1),
                       MIX(high, next_high, 2, 3, LANES + 2, LANES + 3)};
}

static inline bool lanes_any(IntLanes condition)
{
#ifdef INSTRUCTION
    return INSTRUCTION(movemask)((Lanes)condition) != 0;
#else
    return condition[0] | condition[1] | condition[2] | condition[3];
#endif
}
