#include "format.h"

const SkrovLevelFormat *const skrov_level_formats[] = {
    [SKROV_LAYOUT_STANDARD] = &skrov_format_standard,
    [SKROV_LAYOUT_PATTERNS] = &skrov_format_patterns,
    [SKROV_LAYOUT_LUOLA] = &skrov_format_luola,
};
