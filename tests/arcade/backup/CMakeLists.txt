# Backing up and restoring: the file, the commands and the screens.

ringside_test(backup_file USES core_backup)
ringside_test(backup_gathering USES core_backup)
ringside_test(backup_jobs USES core_backup)
ringside_test(backup_restoring USES core_backup)
ringside_test(backup_screens USES test_sofa LABELS threads)

ringside_test(backup_commands USES core_platform)
target_compile_definitions(test_backup_commands PRIVATE RINGSIDE="$<TARGET_FILE:ringside>")
add_dependencies(test_backup_commands ringside)

ringside_fuzzer(backup USES core_backup)
