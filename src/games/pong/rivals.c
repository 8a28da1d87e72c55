#include "games/pong/rivals.h"

const struct game_rival pong_rivals[PONG_RIVAL_COUNT] = {
    {"blip", "Blip", "tour/blip",
     N_("Stays wherever it last hit the ball, and is slow to wake. Keep the rally going."),
     SIM_EASY, .variants = "", .greeting = N_("Oh! Is it on? Am I the one at the top?"),
     .gloat = N_("I won? Nobody touch anything."),
     .excuse = N_("I blinked. It is most of what I do.")},
    {"ditto", "Ditto", "tour/ditto",
     N_("Copies the part of the paddle that you used. Hit with the ends, and it takes the same "
        "risk."),
     SIM_EASY, .variants = "balls=2", .greeting = N_("Two balls, please. Two balls, please."),
     .gloat = N_("Anything you can do, I can do. I can do."),
     .excuse = N_("I only did what you did. What you did.")},
    {"mason", "Mason", "tour/mason",
     N_("Knows every brick, but cannot keep up with a fast ball. Stay near the middle, and outlast "
        "it."),
     SIM_NORMAL, .variants = "bricks=on",
     .greeting = N_("Mind the wall. I have only just laid it."),
     .gloat = N_("Solid work, that. It will last for years."),
     .excuse = N_("The mortar was still wet.")},
    {"whittle", "Whittle", "tour/whittle",
     N_("Cuts every ball away from you. Get back to the middle each time, and it will cut one too "
        "fine."),
     SIM_NORMAL, .variants = "paddles=shrinking",
     .greeting = N_("That is a lot of paddle. Let me take a little off."),
     .gloat = N_("A shaving here, a shaving there, and nothing is left of you."),
     .excuse = N_("I cut it too fine.")},
    {"kernel", "Kernel", "tour/kernel",
     N_("Learns any habit, and goes early to meet it. See where it waits, and hit the other way."),
     SIM_HARD, .variants = "", .greeting = N_("I have read your every move. Do go on."),
     .gloat = N_("Your process has ended, exactly as scheduled."),
     .excuse = N_("Panic. Panic. This was not in the logs.")},
};
