# Screens are much code that runs little, and a browser has to fetch it.
add_compile_options($<$<CONFIG:Release>:-Os>)

# Each folder uses only those before it.
foreach(folder art source editor scores broadcast theatre evening folders club profile breed workshop
        hill lessons title)
    add_subdirectory(${folder})
endforeach()

ringside_library(game_joust SOURCES ../game.c USES joust_title)
