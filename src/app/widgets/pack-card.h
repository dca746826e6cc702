/* One level in a pack's list. */
#pragma once

#include "session/pack/pack-row.h"

#include <adwaita.h>

#define SKROV_TYPE_PACK_CARD (skrov_pack_card_get_type())
G_DECLARE_FINAL_TYPE(SkrovPackCard, skrov_pack_card, SKROV, PACK_CARD, GtkBox)

void skrov_pack_card_show(SkrovPackCard *self, SkrovPackRow *row, guint index, bool is_spike,
                          guint flights);
