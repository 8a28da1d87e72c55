target_sources(core_shell PRIVATE backup_list.c backing_up.c device_list.c icons.c options.c rebind.c
                                  restoring.c)
target_link_libraries(core_shell PUBLIC core_backup)
