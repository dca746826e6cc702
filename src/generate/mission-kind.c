#include "mission-kind.h"

const char *const skrov_mission_kind_ids[] = {"land", "collect", "return", "race", "doors", NULL};

const char *const skrov_mission_kind_labels[] = {N_("Land on the goal"), N_("Collect the gems"),
                                                 N_("Rescue and return"), N_("Race through rings"),
                                                 N_("Open the doors")};
