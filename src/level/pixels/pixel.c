#include "pixel.h"

#include <string.h>

bool skrov_pixel_parse(const char *text, SkrovPixel *pixel)
{
    if (g_ascii_strcasecmp(text, "transparent") == 0) {
        *pixel = SKROV_CLEAR;
        return true;
    }
    const char *digits = text + (*text == '#');
    guint64 rgb = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xFFFFFF, &rgb, NULL))
        return false;
    *pixel = SKROV_RGBA((uint32_t)rgb << 8 | 0xFF);
    return true;
}
