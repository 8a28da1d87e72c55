ringside_library(joust_breed
    SOURCES breeder.c climber.c fitness.c genome.c layout.c mark.c mutate.c patterns.c
            population.c pruner.c sparring.c trial.c tuning.c
    USES joust_hill)
