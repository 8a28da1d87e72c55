ringside_library(volleyring_rules
    SOURCES rules/bot.c rules/fields.c rules/player.c rules/ring.c rules/rules.c rules/shot.c rules/tuning.c
    USES core_sim)

ringside_library(game_volleyring
    SOURCES game.c view/art.c view/bells.c view/board.c view/cast.c view/court.c view/harbour.c
            view/sparks.c view/splash.c view/view.c
    USES volleyring_rules core_scene)
ringside_embed(game_volleyring volleyring_assets volleyring)

# The arcade asks for the characters' names before anything is loaded, so they are compiled in.
set(names_file "${PROJECT_SOURCE_DIR}/assets/volleyring/names.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${names_file}")
file(STRINGS "${names_file}" names ENCODING UTF-8)
list(GET names 0 left_name)
list(GET names 1 right_name)
target_compile_definitions(game_volleyring PRIVATE
    VOLLEY_LEFT_NAME="${left_name}" VOLLEY_RIGHT_NAME="${right_name}")
