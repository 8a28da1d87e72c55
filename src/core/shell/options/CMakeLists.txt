target_sources(core_shell PRIVATE backup_list.c backups.c busy.c device_list.c icons.c options.c rebind.c)
target_link_libraries(core_shell PUBLIC core_backup)
