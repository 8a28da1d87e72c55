# bfjoust is built even without the arcade.
add_subdirectory(joust)
if(NOT RINGSIDE_ARCADE)
    return()
endif()

ringside_library(game_registry SOURCES registry.c)

# A game is a folder that makes the library game_NAME.
function(ringside_game name)
    if(NOT TARGET game_${name})
        add_subdirectory(${name})
    endif()
    target_link_libraries(game_registry PUBLIC game_${name})
endfunction()

ringside_game(volleyring)
ringside_game(pong)
ringside_game(joust)
