ringside_program(bfjoust
    SOURCES command_hill.c command_match.c json.c main.c options.c
    USES joust_hill PkgConfig::cjson)
