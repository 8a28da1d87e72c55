#include "games/volleyring/variants.h"

#include "core/base/translate.h"

const struct game_variant volley_variant_table[] = {
    [VOLLEY_VIGNETTE_TWO_RINGS] = {"rings=2", N_("Two rings"),
                                   N_("Keep both up: the first to fall decides the point.")},
    [VOLLEY_VIGNETTE_LOW_GRAVITY] = {"gravity=low", N_("Low gravity"),
                                     N_("Everything floats. Jump early, and spike from far back.")},
    [VOLLEY_VIGNETTE_LOW_NET] = {"net=low", N_("Low net"),
                                 N_("Spike from almost anywhere, and expect the same.")},
    [VOLLEY_VIGNETTE_HIGH_NET] = {"net=high", N_("High net"),
                                  N_("Only a high ring right beside the net can be spiked.")},
    [VOLLEY_VIGNETTE_MOVING_NET] = {"net=moving", N_("Moving net"),
                                    N_("It rises and sinks. Spike while it is down.")},
    [VOLLEY_VIGNETTE_WIND] = {"wind=on", N_("Wind"),
                              N_("Watch the flags. Drop into the wind, and lob with it.")},
    [VOLLEY_VIGNETTE_ICE] = {"floor=ice", N_("Ice"), N_("You slide. Hold the other way to stop.")},
    [VOLLEY_VIGNETTE_ONE_TOUCH] = {"touches=1", N_("One touch"),
                                   N_("Every touch must go over. Hold away to drop.")},
    [VOLLEY_VIGNETTE_SPECIALS] =
        {"specials=on", N_("Specials"),
         N_("Perfect touches fill your meter. Then press dive in a jump.")},
};

const struct game_preset volley_presets[] = {
    {"gale", N_("Winter gale"), "wind=on floor=ice"},
    {"moon", N_("Moon walk"), "gravity=low net=high"},
    {"quickfire", N_("Quickfire"), "net=low touches=1"},
    {"showtime", N_("Showtime"), "net=moving specials=on"},
    {"circus", N_("Circus"), "rings=2 gravity=low specials=on"},
};
