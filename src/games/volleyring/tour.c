#include "games/volleyring/tour.h"

const struct game_stop volley_stops[VOLLEY_STOP_COUNT] = {
    {"dabble", N_("Duck Meadow"), .berth = 0, .points = 5, .rung = 1},
    {"tuffet", N_("The Orchard"), .berth = 2, .points = 5},
    {"lofty", N_("The Observatory"), .berth = 3, .points = 7, .rung = 2},
    {"picnic", N_("Windmill Point"), .berth = 5, .points = 7, .rivals = {"tuffet", "lofty"},
     .partner = "dabble",
     .hint =
         N_("Your partner takes the rings that are nearer to it. Leave those, and mind your own."),
     .greeting = N_("I brought Lofty! I do the front, and Lofty does the sky."),
     .excuse = N_("We both said 'yours'. It was very polite.")},
    {"bosun", N_("The Floe"), .berth = 6, .points = 7},
    {"limpet", N_("The Rock Pool"), .berth = 8, .points = 7, .head_start = 3, .rung = 3},
    {"wreck", N_("The Wreck"), .berth = 9, .points = 7, .rivals = {"limpet", "bosun"},
     .partner = "jinx",
     .hint =
         N_("Set the ring for your partner. A spike off a partner's set is the hardest of all."),
     .greeting = N_("Ship sank. I stayed. Bosun helps."), .excuse = N_("Bosun's fault.")},
    {"jinx", N_("The Fair"), .berth = 11, .points = 5, .head_start = 2},
    {"breaker", N_("The Sea Wall"), .berth = 13, .points = 7, .head_start = 4, .rung = 4},
    {"regatta", N_("The Regatta"), .berth = 14, .points = 5, .rivals = {"jinx", "breaker"},
     .partner = "squall", .variants = "gravity=low",
     .hint = N_("Everything floats here. One of you blocks, while the other waits for the drop."),
     .greeting = N_("A double act! I throw, and the big fellow hits things."),
     .excuse = N_("Never work with children or hammerheads.")},
    {"squall", N_("The Pier"), .berth = 15, .points = 7, .head_start = 3, .rung = 5},
    {"gale", N_("Storm Light"), .berth = 16, .points = 5, .head_start = 1,
     .rivals = {"squall", "breaker"}, .partner = "admiral", .variants = "wind=on",
     .hint = N_("The Admiral has come to see what you are made of. Squall is still lost going "
                "backward: lob."),
     .greeting = N_("Lovely weather for it! Hold on to something."),
     .excuse = N_("Blown clean out. Go on, then: the flagship is waiting.")},
    {"admiral", N_("The Flagship"), .berth = 18, .points = 7, .head_start = 1, .rung = 6},
};
