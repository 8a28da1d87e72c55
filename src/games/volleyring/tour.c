#include "games/volleyring/tour.h"

const struct game_stop volley_stops[VOLLEY_STOP_COUNT] = {
    {"dabble", 0, N_("Duck Meadow"), .points = 5, .rung = 1},
    {"tuffet", 2, N_("The Orchard"), .points = 5},
    {"lofty", 3, N_("The Observatory"), .points = 5, .rung = 2},
    {"picnic", 5, N_("Windmill Point"), .points = 5, .rivals = {"tuffet", "lofty"},
     .partner = "bosun",
     .hint =
         N_("Your partner takes the rings that are nearer to it. Leave those, and mind your own."),
     .greeting = N_("I brought Lofty! I do the front, and Lofty does the sky."),
     .excuse = N_("We both said 'yours'. It was very polite.")},
    {"bosun", 6, N_("The Floe"), .points = 5},
    {"limpet", 8, N_("The Rock Pool"), .points = 5, .rung = 3},
    {"wreck", 9, N_("The Wreck"), .points = 5, .rivals = {"limpet", "bosun"}, .partner = "jinx",
     .hint =
         N_("Set the ring for your partner. A spike off a partner's set is the hardest of all."),
     .greeting = N_("Ship sank. I stayed. Bosun helps."), .excuse = N_("Bosun's fault.")},
    {"jinx", 11, N_("The Fair"), .points = 7},
    {"breaker", 12, N_("The Sea Wall"), .points = 5, .rung = 4},
    {"regatta", 14, N_("The Regatta"), .points = 5, .rivals = {"jinx", "breaker"},
     .partner = "squall", .variants = "gravity=low",
     .hint = N_("Everything floats here. One of you blocks, while the other waits for the drop."),
     .greeting = N_("A double act! I throw, and the big fellow hits things."),
     .excuse = N_("Never work with children or hammerheads.")},
    {"squall", 15, N_("The Pier"), .points = 7, .rung = 5},
    {"gale", 17, N_("Storm Light"), .points = 5, .rivals = {"squall", "breaker"},
     .partner = "admiral", .variants = "wind=on",
     .hint =
         N_("The Admiral has come to see what you are made of. Both of them crowd the net: lob."),
     .greeting = N_("Lovely weather for it! Hold on to something."),
     .excuse = N_("Blown clean out. Go on, then: the flagship is waiting.")},
    {"admiral", 18, N_("The Flagship"), .points = 7, .rung = 6},
};
