# check_whole.cmake passes a small project that is whole, and fails it for each ordinary addition.
#
#   cmake -DSCRATCH=<a folder of its own> -P test_check_whole.cmake

cmake_minimum_required(VERSION 3.21)

file(WRITE "${SCRATCH}/tests/gallery/test_gallery_all.c" [[
    gallery_shot(driver, "title", "help");
    gallery_dialog(driver, "title", "menu", NULL);
    gallery_shot(drivers[0], "pause", NULL);
    /* gallery_shot(driver, "shop", NULL); */
]])

# Adds the code to pause.c, and expects that report, or none if it is empty.
function(check report code)
    file(WRITE "${SCRATCH}/src/title.c" [[
        static const struct scene_type type = {.name = "title", .frame = frame};
        static const struct scene_type flow_type = {.name = "flow", .next = next};
        ui_modal(ui, (struct ui_dialog){"menu", _("Menu")});
    ]])
    file(WRITE "${SCRATCH}/src/pause.c" [[
        static const struct scene_type type = {.name = "pause", .overlay = true, .frame = frame};
        ui_modal(ui, (struct ui_dialog){.title = _("Paused")});
    ]] "${code};")
    execute_process(
        COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${SCRATCH}"
                -P "${CMAKE_CURRENT_LIST_DIR}/check_whole.cmake"
        RESULT_VARIABLE failed ERROR_VARIABLE said)
    if((report AND NOT failed) OR (failed AND NOT report) OR NOT said MATCHES "${report}")
        message(SEND_ERROR "For `${code}`, it should have said '${report}', and said '${said}'")
    endif()
endfunction()

check("" "")
check([[screen "shop"]] [[const struct scene_type shop2_type = {.name = "shop", .frame = frame}]])
check([[screen "shop"]] [[const struct scene_type types[] = {{"shop", false, frame}}]])
check([[screen "title"]] [[const struct scene_type twin = {.name = "title", .frame = frame}]])
check([[screen "court preview"]] [[const struct scene_type court = {.name = "court preview"}]])
check("no literal" [[const struct scene_type shop = {.name = NAME, .frame = frame}]])
check("no id" [[ui_modal(ui, (struct ui_dialog){.title = _("Help")})]])
check("no id" [[ui_modal(ui, dialog)]])
check([[dialog "help"]] [[ui_modal(ui, (struct ui_dialog){"help", _("Help")})]])
check([[dialog "menu"]] [[ui_modal(ui, (struct ui_dialog){.id = "menu"})]])
check([[dialog "quit"]] [[ui_ask(ui, (struct ui_question){"quit", _("Quit?")})]])
