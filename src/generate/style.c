#include "style.h"

const SkrovStyle *const skrov_styles[] = {&skrov_style_cave, &skrov_style_canyon,
                                          &skrov_style_station, &skrov_style_islands, NULL};
