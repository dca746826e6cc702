/* A sine and a cosine from nothing but sums and products, which IEEE 754 rounds the same way
 * everywhere. C libraries differ in the last bit of theirs. */
#include "vector.h"

Rotor skrov_portable_rotor(float rotation)
{
    if (!isfinite(rotation))
        return (Rotor){NAN, NAN};
    /* fmod() is exact. */
    double angle = fabsf(rotation) < 1e6F ? rotation : fmod(rotation, 2 * PI);
    int32_t quarters = (int32_t)(angle * (2 / PI) + (angle < 0 ? -0.5 : 0.5));
    double x = angle - quarters * (PI / 2);
    /* Taylor's series. Within an eighth of a turn the next terms are below a float's last bit. */
    double x2 = x * x;
    double x4 = x2 * x2;
    float sine = (float)(x * (1 - x2 * (1.0 / 6) +
                              x4 * (1.0 / 120 - x2 * (1.0 / 5040) + x4 * (1.0 / 362880))));
    float cosine =
        (float)(1 - x2 * 0.5 +
                x4 * (1.0 / 24 - x2 * (1.0 / 720) + x4 * (1.0 / 40320 - x2 * (1.0 / 3628800))));
    Rotor rotor = quarters & 1 ? (Rotor){-sine, cosine} : (Rotor){cosine, sine};
    return quarters & 2 ? (Rotor){-rotor.cos, -rotor.sin} : rotor;
}
