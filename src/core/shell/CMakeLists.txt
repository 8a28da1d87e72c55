ringside_library(core_shell
    SOURCES arcade.c drop.c installing.c launcher.c logo.c
    USES core_export core_game core_import core_language core_runner)
ringside_embed(core_shell shell_assets shell)

add_subdirectory(contest)
add_subdirectory(fame)
add_subdirectory(match)
add_subdirectory(online)
add_subdirectory(options)
add_subdirectory(party)
add_subdirectory(replays)
add_subdirectory(setup)
add_subdirectory(title)
add_subdirectory(tour)
add_subdirectory(trials)
add_subdirectory(variants)
# Screens are much code that runs little, and the program's own pages count in its memory.
target_compile_options(core_shell PRIVATE $<$<CONFIG:Release>:-Os>)
