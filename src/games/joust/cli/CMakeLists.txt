ringside_program(bfjoust
    SOURCES bred_file.c command_breed.c command_club.c command_hill.c command_match.c
            command_score.c hills.c json.c main.c options.c table.c
    USES joust_breed joust_hill PkgConfig::cjson)
