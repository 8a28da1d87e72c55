ringside_library(joust_engine
    SOURCES diagnostic.c duel.c fight.c markov.c opening.c program.c ranking.c recurrence.c
            referee.c replay.c rules.c spin.c stepper.c stride_apart.c stride_together.c
            syntax_balance.c syntax_emit.c syntax_prune.c syntax_scan.c timeline.c warrior.c
    USES core_base core_sim)
