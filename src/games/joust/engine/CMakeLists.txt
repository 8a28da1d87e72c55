ringside_library(joust_engine
    SOURCES cell_loop.c charge_state.c diagnostic.c linker.c markov.c meeting.c opening.c precedent.c
            program.c ranking.c recurrence.c referee.c replay.c rules.c scheduler.c scuffle.c
            stepper.c syntax_balance.c syntax_expand.c syntax_link.c syntax_plain.c syntax_prune.c
            syntax_scan.c timeline.c visit.c warrior.c
    USES core_base core_sim)
